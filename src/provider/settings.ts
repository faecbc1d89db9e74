import { createContext, useContext, useMemo } from "react";
import { en, type CompleteLocale, type Locale, type Messages } from "../locales/en.js";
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

export const SettingsContext = /* @__PURE__ */ createContext<Settings>({});

/** The words to use, and the tag of their language. */
export function useLocale(own: Settings = {}): CompleteLocale {
  const shared = useContext(SettingsContext);
  const locale = own.locale ?? shared.locale ?? en;
  return useMemo(() => {
    const tables = [locale.messages, shared.messages, own.messages];
    const given = tables
      .flatMap((table) => Object.entries(table ?? {}))
      .filter(([, text]) => text !== undefined);
    return { ...locale, messages: { ...en.messages, ...Object.fromEntries(given) } };
  }, [locale, shared.messages, own.messages]);
}

/** The locale of the card that a component is in, which may be the card's own. */
export const CardLocaleContext = /* @__PURE__ */ createContext<CompleteLocale | undefined>(
  undefined,
);

export function useCardLocale(): CompleteLocale {
  const shared = useLocale();
  return useContext(CardLocaleContext) ?? shared;
}
