import type { Outcome } from "./bodies.js";
import type { Question } from "./events.js";
import {
  parseWidget,
  WIDGET_RULES,
  type BuiltInType,
  type BuiltInWidget,
} from "./widgets/index.js";
import type { Refusal } from "./widgets/rules.js";

function checkBuiltIn<Type extends BuiltInType>(widget: BuiltInWidget<Type>, value: unknown) {
  const rules = WIDGET_RULES[widget.type];
  const parsed = rules.value.safeParse(value);
  return parsed.success ? rules.check?.(parsed.data, widget.data) : "wrong_type";
}

/**
 * Validates an outcome against a question's built-in widget. Returns why it is invalid, or
 * undefined. It does not check a custom widget's value, because the event does not have that
 * schema.
 */
export function refusalOf(question: Question, outcome: Outcome): Refusal | undefined {
  if (outcome.type === "unsupported") return undefined;
  if (outcome.type === "skipped") return question.required ? "required" : undefined;

  const { value } = outcome.data;
  const widget = parseWidget(question);
  if (!widget) return "unknown_widget";
  if (widget.type === "custom") return value === undefined ? "empty" : undefined;
  return checkBuiltIn(widget, value);
}
