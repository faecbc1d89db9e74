import type { ReactNode } from "react";
import { Boundary, unlessItThrows } from "../ui/error-boundary.js";
import { LongText } from "../ui/long-text.js";
import { Fact } from "../card/receipt.js";
import { SafeText } from "../ui/safe-text.js";
import { outcomesIn } from "../core/request/request-state.js";
import type { Locale } from "../locales/en.js";
import type { Outcome } from "../protocol/bodies.js";
import { knownWidget } from "../protocol/known-widgets.js";
import type { Question } from "../protocol/questions.js";
import { useInputFormState } from "./context.js";
import { findWidget } from "./fields.js";

function inWords(value: unknown, { messages }: Locale): string {
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return value ? messages.yes : messages.no;
  const isLabels =
    Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string");
  // A line each, since a label may have a comma of its own.
  return isLabels ? value.join("\n") : (unlessItThrows(() => JSON.stringify(value)) ?? "");
}

function Answer({
  question,
  outcome,
}: {
  question: Question;
  outcome: Outcome | undefined;
}): ReactNode {
  const { locale, internal } = useInputFormState();
  if (outcome?.type !== "answered") {
    const { skipped, notShown } = locale.messages;
    return (
      <span className="sbk-faint">{outcome?.type === "unsupported" ? notShown : skipped}</span>
    );
  }

  const { value } = outcome.data;
  const widget = knownWidget(question);
  const custom =
    widget?.type === "custom" ? findWidget(internal.widgets, widget.data.id) : undefined;
  const summary = unlessItThrows(() => custom?.summary?.(value, locale)) ?? inWords(value, locale);
  if (typeof summary === "string") return <LongText>{summary}</LongText>;
  return <Boundary fallback={<LongText>{inWords(value, locale)}</LongText>}>{summary}</Boundary>;
}

/** Each question with its answer, as the log has it. */
export function AnswerList() {
  const { event, settledBy, status } = useInputFormState();
  if (status !== "submitted" || !settledBy) return null;
  const outcomes = outcomesIn(settledBy);
  return (
    <dl className="sbk-facts">
      {event.request.questions.map((question) => (
        <Fact key={question.id} name={<SafeText>{question.header || question.prompt}</SafeText>}>
          <Answer question={question} outcome={outcomes.get(question.id)} />
        </Fact>
      ))}
    </dl>
  );
}

/** What was asked, unless the answers already say it word for word. */
export function PromptList() {
  const { event, status } = useInputFormState();
  const { questions } = event.request;
  if (status === "submitted" && !questions.some(({ header }) => header)) return null;
  return questions.map(({ id, prompt }) => (
    <div key={id} className="sbk-text">
      <SafeText>{prompt}</SafeText>
    </div>
  ));
}
