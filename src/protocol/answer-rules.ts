import { isBlank, type Outcome } from "./bodies.js";
import { knownWidget, type SelectData } from "./known-widgets.js";
import type { Question } from "./questions.js";

/** Why a question does not take an outcome. */
export type Refusal =
  | "required"
  | "wrong_type"
  | "empty"
  | "too_many"
  | "repeated"
  | "not_an_option"
  | "unknown_widget";

/**
 * Why the question refuses this outcome, or undefined if it takes it.
 * A custom widget's value is left to its own schema, which the event does not carry.
 */
export function refusalOf(question: Question, outcome: Outcome): Refusal | undefined {
  if (outcome.type === "unsupported") return undefined;
  if (outcome.type === "skipped") return question.required ? "required" : undefined;

  const { value } = outcome.data;
  const widget = knownWidget(question);
  switch (widget?.type) {
    case "select":
      return refusalOfPicks(widget.data, value);
    case "text":
      if (typeof value !== "string") return "wrong_type";
      return isBlank(value) ? "empty" : undefined;
    case "confirm":
      return typeof value === "boolean" ? undefined : "wrong_type";
    case "custom":
      return value === undefined ? "empty" : undefined;
    default:
      return "unknown_widget";
  }
}

function refusalOfPicks(select: SelectData, value: unknown): Refusal | undefined {
  if (!Array.isArray(value) || value.some((pick) => typeof pick !== "string")) return "wrong_type";
  if (value.length === 0) return "empty";
  if (value.length > 1 && !select.multiple) return "too_many";

  const ownWords = new Set<unknown>(value);
  if (ownWords.size < value.length) return "repeated";
  for (const { label } of select.options) ownWords.delete(label);
  if (ownWords.size > (select.allow_other ? 1 : 0)) return "not_an_option";
  return ownWords.has("") ? "empty" : undefined;
}
