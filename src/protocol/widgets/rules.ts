import type * as z from "zod/mini";

/** Why an outcome is invalid for a question. */
export type Refusal =
  | "required"
  | "wrong_type"
  | "empty"
  | "too_many"
  | "repeated"
  | "not_an_option"
  | "unknown_widget";

/** What Subako says about one built-in widget. The form and the mock both check answers by it. */
export interface WidgetRules<Data, Value> {
  /** The widget's `data` in a question. */
  data: z.ZodMiniType<Data>;
  /** The type of an answer. */
  value: z.ZodMiniType<Value>;
  /** Why an answer of the right type is not taken, if it is not. */
  check?: (value: Value, data: Data) => Refusal | undefined;
}
