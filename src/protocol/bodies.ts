import type * as z from "zod/mini";
import type { answerSchema, outcomeSchema, responseSchema } from "./schemas.js";

/** The result of one question: answered, skipped or unsupported. */
export type Outcome = z.infer<typeof outcomeSchema>;
/** A question's id with its outcome. */
export type Answer = z.infer<typeof answerSchema>;
/** The body that settles a form. */
export type InputResponse = z.infer<typeof responseSchema>;
/** The body that settles an approval. Only a denial can carry a message. */
export type Decision =
  { decision: "allow"; message?: never } | { decision: "deny"; message?: string };
/** The body that settles a request of either kind. */
export type Reply = Decision | InputResponse;

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

function withMessage(message = ""): { message?: string } {
  return isBlank(message) ? {} : { message };
}

/**
 * Builds the body that denies a call. A blank reason is left out, and any other is sent as typed.
 */
export function deniedBody(reason?: string): Decision {
  return { decision: "deny", ...withMessage(reason) };
}

/**
 * Builds the body that declines a form. A blank reason is left out, and any other is sent as typed.
 */
export function declinedBody(reason?: string): InputResponse {
  return { type: "declined", data: withMessage(reason) };
}

/** Builds the body that submits a form, with one outcome for each question, in order. */
export function submittedBody<Q extends { id: string }>(
  questions: readonly Q[],
  outcomeOf: (question: Q, index: number) => Outcome,
): InputResponse {
  const answers = questions.map((question, index) => ({
    question_id: question.id,
    outcome: outcomeOf(question, index),
  }));
  return { type: "submitted", data: { answers } };
}

/** Builds the body that says no question can be shown, so that the agent asks another way. */
export function unsupportedBody(questions: readonly { id: string }[]): InputResponse {
  return submittedBody(questions, () => ({ type: "unsupported" }));
}

/** The kind of an answer. Each value is also the message key of its button. */
export type AnswerKind = "allow" | "deny" | "submit" | "decline";

export function answerKindOf(reply: Reply): AnswerKind {
  if ("decision" in reply) return reply.decision;
  return reply.type === "submitted" ? "submit" : "decline";
}
