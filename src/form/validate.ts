import type { Entry } from "../core/drafts/format.js";
import { refusalOf } from "../protocol/answer-rules.js";
import type { Outcome } from "../protocol/bodies.js";
import type { Widget } from "../provider/widget.js";
import { BUILT_IN_WIDGETS } from "./built-in/index.js";
import { findWidget, type Field } from "./fields.js";
import type { Availability } from "./use-fields.js";

/** Why a question blocks Submit: the name of a message, or `problem` for a widget's own words. */
export interface AnswerError {
  type: "answerRequired" | "choiceRequired" | "invalidAnswer" | "stillLoading" | "problem";
  message?: string | undefined;
}

export type ValidationResult = { outcome: Outcome } | { error: AnswerError };

async function checkSchema(widget: Widget, value: unknown): Promise<AnswerError | undefined> {
  try {
    // The schema gets a copy, in case it changes what it is given.
    const { issues } = await widget.answer["~standard"].validate(structuredClone(value));
    return issues && { type: "invalidAnswer", message: issues[0]?.message };
  } catch {
    return { type: "invalidAnswer" };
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
  if (problem !== undefined) return { error: { type: "problem", message: problem } };

  const { question } = field;
  const answered = { type: "answered", data: { value } } as const;
  const refusal = value === undefined ? "empty" : refusalOf(question, answered);
  if (refusal === "empty") {
    if (!refusalOf(question, { type: "skipped" })) return { outcome: { type: "skipped" } };
    const type =
      field.kind === "builtIn" ? BUILT_IN_WIDGETS[field.type].requiredMessage : "answerRequired";
    return { error: { type } };
  }
  if (refusal) return { error: { type: "invalidAnswer" } };

  const widget = field.kind === "custom" ? findWidget(widgets, field.widgetId) : undefined;
  const error = widget && (await checkSchema(widget, value));
  return error ? { error } : { outcome: answered };
}
