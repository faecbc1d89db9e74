import { Validator } from "@cfworker/json-schema";
import { refusalOf, type Refusal } from "../protocol/answer-rules.js";
import type { AskUserConfig, JsonSchema } from "../protocol/ask-user.js";
import type { Answer } from "../protocol/bodies.js";
import { knownWidget } from "../protocol/known-widgets.js";
import type { Question } from "../protocol/questions.js";
import { refusal } from "./refusal.js";

const REASONS: Record<Refusal, string> = {
  required: "is required, so it cannot be skipped",
  wrong_type: "got a value of the wrong type",
  empty: "got an empty answer",
  too_many: "takes only one choice",
  repeated: "got the same choice twice",
  not_an_option: "got a choice that is not one of its options",
  unknown_widget: "has a widget that can only be answered as unsupported",
};

function declarationOf(question: Question, config: AskUserConfig | undefined) {
  const widget = knownWidget(question);
  return config?.widgets.find((entry) =>
    entry.type === "custom"
      ? widget?.type === "custom" && widget.data.id === entry.id
      : entry.type === widget?.type,
  );
}

function faultBySchema(schema: JsonSchema, value: unknown): string | undefined {
  // The validator writes notes on the schema that it is given. Its last error is its most exact.
  const { errors } = new Validator(structuredClone(schema), "2020-12").validate(value ?? null);
  return errors.at(-1)?.error;
}

/** Throws if an agent with this config could not have asked these questions. */
export function checkQuestions(questions: readonly Question[], config: AskUserConfig): void {
  for (const question of questions) {
    const declared = declarationOf(question, config);
    const widget = knownWidget(question);
    const custom = widget?.type === "custom" ? widget.data : undefined;
    const name = JSON.stringify(custom?.id ?? question.widget.type);
    if (!declared) throw new Error(`The agent's ask_user config has no widget ${name}.`);

    const fault = declared.type === "custom" && faultBySchema(declared.props, custom?.props);
    if (fault) throw new Error(`The props for the widget ${name} do not fit its schema: ${fault}`);
  }
}

/** Throws a 400 with the reason, unless each question has exactly one answer that it takes. */
export function checkAnswers(
  questions: readonly Question[],
  answers: readonly Answer[],
  config: AskUserConfig | undefined,
): void {
  const refuse = (id: string, why: string) =>
    refusal(400, `The question ${JSON.stringify(id)} ${why}.`);
  const stray = answers.find(({ question_id }) => !questions.some(({ id }) => id === question_id));
  if (stray) throw refuse(stray.question_id, "is not in this form");

  for (const question of questions) {
    const [answer, another] = answers.filter(({ question_id }) => question_id === question.id);
    if (!answer) throw refuse(question.id, "has no answer");
    if (another) throw refuse(question.id, "is answered more than once");
    const { outcome } = answer;
    const reason = refusalOf(question, outcome);
    if (reason) throw refuse(question.id, REASONS[reason]);

    const declared = declarationOf(question, config);
    if (declared?.type !== "custom" || outcome.type !== "answered") continue;
    const fault = faultBySchema(declared.answer, outcome.data.value);
    if (fault) throw refuse(question.id, `does not take this answer: ${fault.replace(/\.$/, "")}`);
  }
}
