import { createContext, useContext, type ReactNode } from "react";
import { en, type CompleteLocale, type Locale, type Messages } from "../locales/en.js";
import type { ResolvedEvent } from "../protocol/events.js";
import type { Components } from "./components.js";
import type { Tool } from "./tool.js";
import type { Controls, Widget } from "./widget.js";

/** Set these on the provider for all cards, or on one card. */
export interface Settings {
  /**
   * Who is signed in. Drafts survive a reload only with it, and nothing passes to another key.
   * `undefined`, `null` and `""` mean that it is not known yet.
   */
  userKey?: string | null | undefined;
  /** Custom widgets, matched by id. */
  widgets?: readonly Widget[] | undefined;
  /** Your own controls for the built-in widgets. */
  controls?: Controls | undefined;
  /** How to present each tool's calls, from `defineTool`. */
  tools?: readonly Tool[] | undefined;
  /** The language. Default: English. */
  locale?: Locale | undefined;
  /** Overrides any of the locale's messages. */
  messages?: Partial<Messages> | undefined;
  /** Everything can be read, and nothing sent. */
  readOnly?: boolean | undefined;
}

/** What only the provider takes. */
export interface ProviderSettings extends Settings {
  /** Your own buttons, fields, choices and cards. */
  components?: Components | undefined;
  /** Says who settled a request, on its receipt. Only your app can know. */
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
