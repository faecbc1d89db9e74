import type { Entry } from "../core/drafts/format.js";
import { refusalOf } from "../protocol/answer-rules.js";
import type { Outcome } from "../protocol/bodies.js";
import { hasUnsafeNumber } from "../protocol/json.js";
import type { Widget, WidgetIssue } from "../provider/widget.js";
import { BUILT_IN_WIDGETS } from "./built-in/index.js";
import { widgetOf, type Field } from "./fields.js";
import type { Availability } from "./use-fields.js";

/** Why a question blocks Submit: the name of a message, or `problem` for a widget's own words. */
export interface AnswerError {
  type: "answerRequired" | "choiceRequired" | "invalidAnswer" | "stillLoading" | "problem";
  message?: string | undefined;
  issues?: WidgetIssue[] | undefined;
}

export type ValidationResult = { outcome: Outcome } | { error: AnswerError };

/** Undefined if the schema takes the value. */
async function findIssues(
  widget: Widget | undefined,
  value: unknown,
): Promise<WidgetIssue[] | undefined> {
  if (!widget || value === undefined) return undefined;
  try {
    // The schema gets a copy, in case it changes what it is given.
    const { issues } = await widget.answer["~standard"].validate(structuredClone(value));
    return issues?.map(({ message, path = [] }) => ({
      message,
      path: path.map((step) => (typeof step === "object" ? step.key : step)),
    }));
  } catch {
    return [];
  }
}

/** What would be sent for a question as it stands, or why nothing can be. */
export async function validateEntry(
  field: Field,
  availability: Availability,
  { value, problem }: Entry,
  widgets: readonly Widget[],
): Promise<ValidationResult> {
  if (availability === "unsupported") return { outcome: { type: "unsupported" } };
  if (availability === "loading") return { error: { type: "stillLoading" } };
  const issues = await findIssues(widgetOf(field, widgets), value);
  if (problem !== undefined) return { error: { type: "problem", message: problem, issues } };

  const { question } = field;
  const answered = { type: "answered", data: { value } } as const;
  const refusal = value === undefined ? "empty" : refusalOf(question, answered);
  if (refusal === "empty") {
    if (!refusalOf(question, { type: "skipped" })) return { outcome: { type: "skipped" } };
    const type =
      field.kind === "builtIn" ? BUILT_IN_WIDGETS[field.type].requiredMessage : "answerRequired";
    return { error: { type } };
  }
  const isValid = !refusal && !issues && !hasUnsafeNumber(value);
  return isValid ? { outcome: answered } : { error: { type: "invalidAnswer", issues } };
}
