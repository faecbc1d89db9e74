import type { Messages } from "../locales/en.js";

/** What a question shows for its error: a translated line, and perhaps a schema's own words. */
export interface QuestionError {
  text: string;
  detail: string | undefined;
}

export function describeError(
  { type, message }: { type: unknown; message?: string },
  messages: Messages,
): QuestionError {
  if (type === "answerRequired" || type === "choiceRequired" || type === "stillLoading") {
    return { text: messages[type], detail: undefined };
  }
  if (type === "problem" && message) return { text: message, detail: undefined };
  return { text: messages.invalidAnswer, detail: message || undefined };
}
