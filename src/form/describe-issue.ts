import type { CompleteLocale } from "../locales/en.js";
import type { WidgetIssue } from "../provider/widget.js";

/** The validation error of a question. */
export interface QuestionError {
  /** What to tell the user. */
  text: string;
  /** The message from the widget's schema, if `text` is not that message. */
  detail: string | undefined;
}

/** A schema's message is not translated, so in any language but English it gets a line that is. */
export function describeIssue(
  { message }: WidgetIssue,
  { lang, messages }: CompleteLocale,
): QuestionError {
  return message && /^en\b/i.test(lang)
    ? { text: message, detail: undefined }
    : { text: messages.invalidAnswer, detail: message || undefined };
}
