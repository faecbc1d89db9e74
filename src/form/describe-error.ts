import type { CompleteLocale } from "../locales/en.js";
import type { Widget } from "../provider/widget.js";
import { tryCall } from "../ui/error-boundary.js";
import { BUILT_IN_WIDGETS } from "./built-in/index.js";
import { describeIssue, type QuestionError } from "./describe-issue.js";
import type { Field } from "./fields.js";
import type { AnswerError } from "./validate.js";

interface ErrorContext {
  field: Field;
  widget: Widget | undefined;
  input: unknown;
  problem: string | undefined;
  locale: CompleteLocale;
}

/** A draft keeps a problem in the language of the moment, so its widget is asked for it again. */
function rewordProblem({ field, widget, input, locale }: ErrorContext): string | undefined {
  if (field.kind === "builtIn")
    return BUILT_IN_WIDGETS[field.type].describeProblem?.(input, locale);
  if (field.kind === "unsupported") return undefined;
  return tryCall(() => widget?.describeProblem?.(input, locale, field.readProps()));
}

/** What to show under a question. Undefined if its widget already shows all that is wrong. */
export function describeError(
  { type, message, issues = [] }: AnswerError,
  context: ErrorContext,
): QuestionError | undefined {
  const { widget, problem, locale } = context;
  const { messages } = locale;
  if (type === "problem") {
    const text = rewordProblem(context) ?? message;
    // The error outlasts a mended problem by one render, in which a new line must not appear.
    if (widget?.showsIssues && (text === "" || problem === undefined)) return undefined;
    return { text: text || messages.invalidAnswer, detail: undefined };
  }
  if (!widget?.showsIssues || issues.length === 0)
    return { text: messages[type], detail: issues[0]?.message || undefined };
  const whole = issues.find(({ path }) => path.length === 0);
  return whole && describeIssue(whole, locale);
}
