import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { ComponentType, ReactNode } from "react";
import type { CompleteLocale } from "../locales/en.js";
import type { WidgetSpec } from "../protocol/ask-user.js";
import type { Json } from "../protocol/json.js";
import type { BuiltInValue, BuiltInData, BuiltInType } from "../protocol/widgets/index.js";

/** A validation issue from a widget's `answer` schema. */
export interface WidgetIssue {
  /** The schema's error message. */
  message: string;
  /** The keys and indexes that lead to it. Empty if it is about the whole answer. */
  path: readonly PropertyKey[];
}

/**
 * The result of parsing some input: a `value` (undefined for no answer), or a `problem`, which
 * blocks Submit. A `value` with a problem is not sent, but its schema's issues are reported.
 */
export type InputMeaning<Value> =
  | { value: Value | undefined; problem?: undefined }
  | { value?: Value | undefined; problem: string };

/** The props that a widget's component receives. */
export interface WidgetProps<Props, Value> {
  /** The props from the agent, parsed by the `props` schema. */
  props: Props;
  /** The current answer, or undefined if there is none. */
  value: Value | undefined;
  /** Sets the answer, which must be JSON. It is sent as it is, not as the schema transforms it. */
  onChange: (value: Value | undefined) => void;
  /** The raw input last passed to `onInput`. It is saved in the draft. */
  input: unknown;
  /**
   * Saves the user's raw input, with its parsed value or its problem. A problem shows under the
   * question.
   */
  onInput: (input: Json, meaning: InputMeaning<Value>) => void;
  /** True while the answer is being sent, or if the card is read-only. */
  disabled: boolean;
  /** Whether the question must be answered. */
  required: boolean;
  /** Whether an error is showing. */
  invalid: boolean;
  /**
   * The issues from the `answer` schema, while `invalid` is true. The first `aria-invalid` field
   * gets focus.
   */
  issues: readonly WidgetIssue[];
  /** The current language, with every message. */
  locale: CompleteLocale;
  /** The id of the prompt, for `aria-labelledby`. */
  labelId: string;
  /** The id of the error while one shows, for `aria-describedby`. */
  errorId: string | undefined;
  /** Put it on the element to focus when this question blocks Submit. */
  focusRef: (element: HTMLElement | null) => void;
  /**
   * Spread on a single `<input>`. They connect its label, error and focus, and keep it out of any
   * `<form>` around the card.
   */
  inputProps: {
    ref: (element: HTMLElement | null) => void;
    form: string;
    "aria-labelledby": string;
    "aria-describedby": string | undefined;
    "aria-invalid": boolean;
    "aria-required": boolean;
  };
}

/** A custom widget: its spec, and how to render it. */
export interface WidgetDefinition<
  Props extends StandardSchemaV1,
  Answer extends StandardSchemaV1,
> extends WidgetSpec<Props, Answer> {
  /** Renders the control. It may be lazy. If it throws, the question is sent as `unsupported`. */
  component: ComponentType<
    WidgetProps<StandardSchemaV1.InferOutput<Props>, StandardSchemaV1.InferInput<Answer>>
  >;
  /**
   * Set it if the component shows each issue that has a path, so that the question does not repeat
   * it. Default: `false`.
   */
  showsIssues?: boolean;
  /**
   * Returns the error message for some input, so that the message updates when the language
   * changes. With `showsIssues`, return `""` if the component shows it.
   */
  describeProblem?: (
    input: unknown,
    locale: CompleteLocale,
    props: StandardSchemaV1.InferOutput<Props>,
  ) => string | undefined;
  /** Renders the answer on the receipt. */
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
