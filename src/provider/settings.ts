import { createContext, useContext, useMemo, type ReactNode } from "react";
import { en, type CompleteLocale, type Locale, type Messages } from "../locales/en.js";
import type { Controls, Widget } from "./widget.js";

/** How to present one tool's approvals. */
export interface Tool {
  /** Such as `fn:billing`. */
  server: string;
  /** Such as `issue_refund`. */
  tool: string;
  /** A friendly name, shown above the real one. */
  title?: string;
  /**
   * A line shown above the real arguments, and dropped if it throws. An integer that JavaScript
   * cannot hold comes as a string of its digits.
   */
  summary?: (args: Record<string, unknown>) => ReactNode;
  /** Reasons for denying that take one press to fill in. */
  denyReasons?: readonly string[];
  /** Marks the card, and makes Allow red. */
  danger?: boolean;
}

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
  /** Titles, summaries and suggested reasons, matched by server and tool. */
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
