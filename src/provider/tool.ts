import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { ComponentType, ReactNode } from "react";
import type { CompleteLocale } from "../locales/en.js";
import type { ApprovalRequested } from "../protocol/events.js";

/** One value in a call's arguments. */
export interface ArgumentValue {
  /** Its exact JSON text, such as `640.50` or `"EUR"`. */
  text: string;
  /** The parsed value. An integer too large for JavaScript is a string of its digits. */
  value: unknown;
}

/** The props that a view receives. A view should return `null` for a value that it cannot show. */
export interface ViewProps extends ArgumentValue {
  /** Returns the value with this key in the same object. Undefined unless there is exactly one. */
  getSibling: (key: string) => ArgumentValue | undefined;
  /**
   * Returns the value at this path from the root of the arguments. Undefined unless there is
   * exactly one.
   */
  getArgument: (path: string) => ArgumentValue | undefined;
  /** The current language, with every message. */
  locale: CompleteLocale;
  /**
   * The time zone for `Intl`: `UTC` on the server and during hydration, then undefined (the user's
   * own).
   */
  timeZone: string | undefined;
}

/** How to show a value: a component that is drawn beside it, `secretView()` or `diffView()`. */
export type View = ComponentType<ViewProps> | { kind: "secret" } | { kind: "diff"; from: string };

/** How to present one argument. The real key and value still show. */
export interface ToolField {
  /** A friendly name for the argument. */
  label?: string | undefined;
  /** How to show its value, such as `moneyView(…)`. */
  view?: View | undefined;
}

/** The argument of `beforeAllow`. */
export interface BeforeAllowContext<Args> {
  /** The call's arguments. Undefined if they failed the schema, or are ambiguous. */
  args: Args | undefined;
  /** The request that is being allowed. */
  event: ApprovalRequested;
  /** Aborts when the request ends, the user chooses Deny, or the card unmounts. */
  signal: AbortSignal;
}

/** How to present one tool's approvals. `defineTool` infers `Args` from a schema. */
export interface Tool<Args = Record<string, unknown>> {
  /** The server to match, such as `fn:billing`, or `"*"` for any. */
  server: string;
  /**
   * The tool to match, such as `issue_refund`, or `"*"` for any. A more specific definition is
   * merged over a wildcard.
   */
  tool: string;
  /**
   * A schema that validates the arguments, synchronously. Its transforms and defaults are not
   * applied.
   */
  args?: StandardSchemaV1<Args, unknown>;
  /** A friendly name, shown above the real one. */
  title?: string;
  /**
   * Renders a line above the arguments. It is left out if it throws. An integer too large for
   * JavaScript is passed as a string of its digits.
   */
  summary?: (args: Args) => ReactNode;
  /** Labels and views, by path: `amount`, or `items.*.price`, where `*` is any index or key. */
  fields?: Readonly<Record<string, ToolField>>;
  /** Suggested reasons to deny, which the user can add with one press. */
  denyReasons?: readonly string[];
  /**
   * Marks the card as dangerous, and makes Allow red. A function counts as `true` if it throws, or
   * if the arguments are not valid. Default: `false`.
   */
  danger?: boolean | ((args: Args) => boolean);
  /**
   * Your own confirmation step, called when the user presses Allow. The call is allowed only if it
   * returns `true`.
   */
  beforeAllow?: (context: BeforeAllowContext<Args>) => boolean | Promise<boolean>;
}
