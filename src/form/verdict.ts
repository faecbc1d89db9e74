import type { Widget } from "../provider/widget.js";
import type { Entry } from "../core/drafts/format.js";
import { refusalOf } from "../protocol/answer-rules.js";
import type { Outcome } from "../protocol/bodies.js";
import type { Field } from "./fields.js";

/** Whether a question can be answered here. */
export type Availability = "ready" | "loading" | "unsupported";

/** Why a question blocks Submit: the name of a message, or `problem` for a widget's own words. */
export interface Objection {
  type: "answerRequired" | "choiceRequired" | "invalidAnswer" | "stillLoading" | "problem";
  message?: string | undefined;
}

export type Verdict = { outcome: Outcome } | { objection: Objection };

async function objectionOfSchema(widget: Widget, value: unknown): Promise<Objection | undefined> {
  try {
    const { issues } = await widget.answer["~standard"].validate(value);
    return issues && { type: "invalidAnswer", message: issues[0]?.message };
  } catch {
    return { type: "invalidAnswer" };
  }
}

/** What would be sent for a question as it stands, or why nothing can be. */
export async function verdictOn(
  { question, kind }: Field,
  availability: Availability,
  { value, problem }: Entry,
  widget: Widget | undefined,
): Promise<Verdict> {
  if (availability === "unsupported") return { outcome: { type: "unsupported" } };
  if (availability === "loading") return { objection: { type: "stillLoading" } };
  if (problem !== undefined) return { objection: { type: "problem", message: problem } };

  const answered = { type: "answered", data: { value } } as const;
  const refusal = value === undefined ? "empty" : refusalOf(question, answered);
  if (refusal === "empty") {
    if (!refusalOf(question, { type: "skipped" })) return { outcome: { type: "skipped" } };
    const isChoice = kind === "select" || kind === "confirm";
    return { objection: { type: isChoice ? "choiceRequired" : "answerRequired" } };
  }
  if (refusal) return { objection: { type: "invalidAnswer" } };

  // The schema gets a copy, in case it changes what it is given.
  const objection = widget && (await objectionOfSchema(widget, structuredClone(value)));
  return objection ? { objection } : { outcome: answered };
}
