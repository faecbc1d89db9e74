import type { ComponentType } from "react";
import type { CompleteLocale } from "../../locales/en.js";
import type { WidgetRules } from "../../protocol/widgets/rules.js";
import type { WidgetProps } from "../../provider/widget.js";

/** All that the form knows about one built-in widget: Subako's rules for it, and how to show it. */
export interface WidgetDescriptor<Data, Value> extends WidgetRules<Data, Value> {
  control: ComponentType<WidgetProps<Data, Value>>;
  /** The answer in words, for the receipt. */
  summary: (value: Value, locale: CompleteLocale) => string;
  /** The problem with its control's input, if it has one. */
  describeProblem?: (input: unknown, locale: CompleteLocale) => string | undefined;
  /** The error for a required question with no answer. */
  requiredMessage: "answerRequired" | "choiceRequired";
  /** If not, the question is sent as `unsupported`. Default: true. */
  canShow?: (data: Data) => boolean;
  /** Whether the control has no way of its own to take an answer back. Default: false. */
  needsClearButton?: (data: Data) => boolean;
}
