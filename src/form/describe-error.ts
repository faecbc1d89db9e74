import type { CompleteLocale } from "../locales/en.js";
import type { Widget } from "../provider/widget.js";
import { tryCall } from "../ui/error-boundary.js";
import { BUILT_IN_WIDGETS } from "./built-in/index.js";
import type { Field } from "./fields.js";
import type { AnswerError } from "./validate.js";

/** The validation error of a question. */
export interface QuestionError {
  /** The translated message. */
  text: string;
  /** The message from the widget's schema, if there is one. */
  detail: string | undefined;
}

interface ErrorContext {
  field: Field;
  widget: Widget | undefined;
  input: unknown;
  locale: CompleteLocale;
}

/** A draft keeps a problem in the language of the moment, so its widget is asked for it again. */
function rewordProblem({ field, widget, input, locale }: ErrorContext): string | undefined {
  if (field.kind === "builtIn")
    return BUILT_IN_WIDGETS[field.type].describeProblem?.(input, locale);
  if (field.kind === "unsupported") return undefined;
  return tryCall(() => widget?.describeProblem?.(input, locale, field.readProps()));
}

export function describeError(
  { type, message, issues }: AnswerError,
  context: ErrorContext,
): QuestionError {
  const { messages } = context.locale;
  const showsIssues = context.widget?.showsIssues;
  const detail =
    issues?.find(({ path }) => !showsIssues || path.length === 0)?.message || undefined;
  if (type === "problem") {
    return {
      text: (rewordProblem(context) ?? message) || messages.invalidAnswer,
      detail: undefined,
    };
  }
  const isShownAbove = type === "invalidAnswer" && showsIssues && issues?.length && !detail;
  return { text: messages[isShownAbove ? "checkFields" : type], detail };
}
