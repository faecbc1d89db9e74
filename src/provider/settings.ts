import { createContext, useContext, type ReactNode } from "react";
import { en, type CompleteLocale, type Locale, type Messages } from "../locales/en.js";
import type { ResolvedEvent } from "../protocol/events.js";
import type { Components } from "./components.js";
import type { Tool } from "./tool.js";
import type { Controls, Widget } from "./widget.js";

/** Set these on the provider for all cards, or on one card. */
export interface Settings {
  /**
   * Identifies the signed-in user. Drafts survive a reload only with it, and no state is shared
   * between keys. `undefined`, `null` and `""` mean that the user is not known yet.
   */
  userKey?: string | null | undefined;
  /** Custom widgets, matched by id. */
  widgets?: readonly Widget[] | undefined;
  /** Your own controls for the built-in widgets. */
  controls?: Controls | undefined;
  /** Titles, labels, views and confirmation steps for each tool's calls, from `defineTool`. */
  tools?: readonly Tool[] | undefined;
  /** The language. Default: `en`. */
  locale?: Locale | undefined;
  /** Overrides any of the locale's messages. */
  messages?: Partial<Messages> | undefined;
  /**
   * Shows requests, but does not let the user answer. A card inherits the provider's value.
   * Default: `false`.
   */
  readOnly?: boolean | undefined;
}

/** The provider's settings: those of a card, and two that only the provider accepts. */
export interface ProviderSettings extends Settings {
  /** Your own buttons, fields, choices and cards. */
  components?: Components | undefined;
  /** Renders who answered a request, on its receipt. The kit does not know your users' names. */
  renderActor?: ((event: ResolvedEvent, sessionId: string | undefined) => ReactNode) | undefined;
}

export const SettingsContext = /* @__PURE__ */ createContext<ProviderSettings>({});

/** Apart from the settings, since every button reads it and tools are often written inline. */
export const ComponentsContext = /* @__PURE__ */ createContext<Components>({});

type Overrides = Settings["messages"];

const NO_OVERRIDES = {};
const completed = new WeakMap<Locale, WeakMap<object, CompleteLocale>>();

/** A locale with these messages over its own, and English behind both. It is made once for each pair. */
function completeLocale(locale: Locale = en, overrides: Overrides = NO_OVERRIDES): CompleteLocale {
  const byOverrides = completed.get(locale) ?? new WeakMap<object, CompleteLocale>();
  const known = byOverrides.get(overrides);
  if (known) return known;
  const given = [locale.messages, overrides]
    .flatMap((table) => Object.entries(table))
    .filter(([, text]) => text !== undefined);
  const complete = { ...locale, messages: { ...en.messages, ...Object.fromEntries(given) } };
  completed.set(locale, byOverrides.set(overrides, complete));
  return complete;
}

/** The words to use, and the tag of their language. */
export function useLocale(own: Settings = {}): CompleteLocale {
  const shared = useContext(SettingsContext);
  const locale = completeLocale(own.locale ?? shared.locale, shared.messages);
  return own.messages ? completeLocale(locale, own.messages) : locale;
}

/** The locale of the card that a component is in, which may be the card's own. */
export const CardLocaleContext = /* @__PURE__ */ createContext<CompleteLocale | undefined>(
  undefined,
);

export function useCardLocale(): CompleteLocale {
  const shared = useLocale();
  return useContext(CardLocaleContext) ?? shared;
}
