import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { ComponentType, ReactNode } from "react";
import type { CompleteLocale } from "../locales/en.js";
import type { WidgetSpec } from "../protocol/ask-user.js";
import type { Json } from "../protocol/json.js";
import type { BuiltInValue, BuiltInData, BuiltInType } from "../protocol/widgets/index.js";

/** One thing that a widget's `answer` schema has found wrong. */
export interface WidgetIssue {
  message: string;
  /** The keys and indexes that lead to it. Empty if it is about the whole answer. */
  path: readonly PropertyKey[];
}

/**
 * What some input means: a `value` (undefined for no answer), or a `problem`, which blocks Submit.
 * A `value` beside a problem is not sent, but its schema's issues are reported.
 */
export type InputMeaning<Value> =
  | { value: Value | undefined; problem?: undefined }
  | { value?: Value | undefined; problem: string };

/** What a widget's component is given. */
export interface WidgetProps<Props, Value> {
  /** What the agent filled in, as the `props` schema gives it back. */
  props: Props;
  /** The answer so far. Undefined is no answer. */
  value: Value | undefined;
  /** Sets the answer, which must be JSON. It is sent as it is, not as the schema transforms it. */
  onChange: (value: Value | undefined) => void;
  /** What was last given to `onInput`. It is kept in the draft. */
  input: unknown;
  /** Keeps what the person typed, with what it means. A problem is shown under the question. */
  onInput: (input: Json, meaning: InputMeaning<Value>) => void;
  /** Nothing may change: the answer is being sent, or the card is read-only. */
  disabled: boolean;
  required: boolean;
  /** An error is showing. */
  invalid: boolean;
  /** While it is, what the `answer` schema has found. The first `aria-invalid` field takes focus. */
  issues: readonly WidgetIssue[];
  locale: CompleteLocale;
  /** The id of the prompt, for `aria-labelledby`. */
  labelId: string;
  /** The id of the error while one shows, for `aria-describedby`. */
  errorId: string | undefined;
  /** Put it on the element to focus when this question blocks Submit. */
  focusRef: (element: HTMLElement | null) => void;
  /** For a single `<input>`: its name, error and focus, and no part in a form around the card. */
  inputProps: {
    ref: (element: HTMLElement | null) => void;
    form: string;
    "aria-labelledby": string;
    "aria-describedby": string | undefined;
    "aria-invalid": boolean;
    "aria-required": boolean;
  };
}

/** A custom widget: its spec, and how to draw it. */
export interface WidgetDefinition<
  Props extends StandardSchemaV1,
  Answer extends StandardSchemaV1,
> extends WidgetSpec<Props, Answer> {
  /** It may be lazy. If it throws, the question is sent as `unsupported`. */
  component: ComponentType<
    WidgetProps<StandardSchemaV1.InferOutput<Props>, StandardSchemaV1.InferInput<Answer>>
  >;
  /** Its component shows each issue that has a path, so the question does not repeat the first. */
  showsIssues?: boolean;
  /** The problem with some input, worded again, so that it follows a change of language. */
  describeProblem?: (
    input: unknown,
    locale: CompleteLocale,
    props: StandardSchemaV1.InferOutput<Props>,
  ) => string | undefined;
  /** The answer in words, for the receipt. */
  summary?: (
    value: StandardSchemaV1.InferInput<Answer>,
    locale: CompleteLocale,
    props: StandardSchemaV1.InferOutput<Props>,
  ) => ReactNode;
}

/** What `defineWidget` returns. */
export type Widget = WidgetDefinition<StandardSchemaV1, StandardSchemaV1>;

/** Replacements for the controls of the built-in widgets. Subako's rules still check the answer. */
export type Controls = {
  [Type in BuiltInType]?: ComponentType<WidgetProps<BuiltInData<Type>, BuiltInValue<Type>>>;
};
