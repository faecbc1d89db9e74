import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { ComponentType, ReactNode } from "react";
import type { CompleteLocale } from "../locales/en.js";
import type { ApprovalRequested } from "../protocol/events.js";

/** One value in a call's arguments. */
export interface ArgumentValue {
  /** Its exact JSON text, such as `640.50` or `"EUR"`. */
  text: string;
  /** It parsed. An integer that JavaScript cannot hold is a string of its digits. */
  value: unknown;
}

/** What a view is given. It returns `null` if the value does not fit it. */
export interface ViewProps extends ArgumentValue {
  /** The value with this key in the same object, unless there is none or there are several. */
  getSibling: (key: string) => ArgumentValue | undefined;
  /** The value at this path from the top of the call, unless there is none or there are several. */
  getArgument: (path: string) => ArgumentValue | undefined;
  locale: CompleteLocale;
  /** For `Intl`: `UTC` on a server and while hydrating, and then undefined, which is the person's own. */
  timeZone: string | undefined;
}

/** How to show a value: a component that is drawn beside it, `secretView()` or `diffView()`. */
export type View = ComponentType<ViewProps> | { kind: "secret" } | { kind: "diff"; from: string };

/** What an app knows about one argument. The real key and value still show. */
export interface ToolField {
  label?: string | undefined;
  view?: View | undefined;
}

/** What `beforeAllow` is given. */
export interface BeforeAllowContext<Args> {
  /** Undefined if the schema refused the call, or if its arguments could be read in two ways. */
  args: Args | undefined;
  event: ApprovalRequested;
  /** It aborts when the request ends, the person turns to Deny, or the card unmounts. */
  signal: AbortSignal;
}

/** How to present one tool's approvals. `defineTool` infers `Args` from a schema. */
export interface Tool<Args = Record<string, unknown>> {
  /** Such as `fn:billing`, or `"*"` for any. */
  server: string;
  /** Such as `issue_refund`, or `"*"` for any. A more exact definition is merged over that. */
  tool: string;
  /** Checks the arguments, synchronously. Its transforms and defaults are not applied. */
  args?: StandardSchemaV1<Args, unknown>;
  /** A friendly name, shown above the real one. */
  title?: string;
  /**
   * A line shown above the real arguments, and dropped if it throws. An integer that JavaScript
   * cannot hold comes as a string of its digits.
   */
  summary?: (args: Args) => ReactNode;
  /** Labels and views, by path: `amount`, or `items.*.price`, where `*` is any index or key. */
  fields?: Readonly<Record<string, ToolField>>;
  /** Reasons for denying that take one press to fill in. */
  denyReasons?: readonly string[];
  /** Marks the card, and makes Allow red. A function that throws or cannot be asked counts as true. */
  danger?: boolean | ((args: Args) => boolean);
  /** A step of your own, called in the press on Allow. Only `true` lets the Allow go. */
  beforeAllow?: (context: BeforeAllowContext<Args>) => boolean | Promise<boolean>;
}
