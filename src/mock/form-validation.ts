import { Validator } from "@cfworker/json-schema";
import { refusalOf } from "../protocol/answer-rules.js";
import type { AskUserConfig, JsonSchema } from "../protocol/ask-user.js";
import type { Answer } from "../protocol/bodies.js";
import type { Question } from "../protocol/events.js";
import { parseWidget } from "../protocol/widgets/index.js";
import type { Refusal } from "../protocol/widgets/rules.js";
import { httpError } from "../server/responses.js";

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
  const widget = parseWidget(question);
  return config?.widgets.find((entry) =>
    entry.type === "custom"
      ? widget?.type === "custom" && widget.data.id === entry.id
      : entry.type === widget?.type,
  );
}

function schemaError(schema: JsonSchema, value: unknown): string | undefined {
  try {
    // The validator mutates the schema that it is given. Its last error is the most specific.
    const { errors } = new Validator(structuredClone(schema), "2020-12").validate(value ?? null);
    return errors.at(-1)?.error;
  } catch (error) {
    return `its JSON Schema cannot be used (${String(error)})`;
  }
}

/** Throws if an agent with this config could not have asked these questions. */
export function validateQuestions(questions: readonly Question[], config: AskUserConfig): void {
  for (const question of questions) {
    const declared = declarationOf(question, config);
    const widget = parseWidget(question);
    const custom = widget?.type === "custom" ? widget.data : undefined;
    const name = JSON.stringify(custom?.id ?? question.widget.type);
    if (!declared) throw new Error(`The agent's ask_user config has no widget ${name}.`);

    const error = declared.type === "custom" && schemaError(declared.props, custom?.props);
    if (error) throw new Error(`The props for the widget ${name} do not fit its schema: ${error}`);
  }
}

/** Throws a 400 with the reason, unless each question has exactly one valid answer. */
export function validateAnswers(
  questions: readonly Question[],
  answers: readonly Answer[],
  config: AskUserConfig | undefined,
): void {
  const invalidAnswer = (id: string, reason: string) =>
    httpError(400, `The question ${JSON.stringify(id)} ${reason}.`);
  const extra = answers.find(({ question_id }) => !questions.some(({ id }) => id === question_id));
  if (extra) throw invalidAnswer(extra.question_id, "is not in this form");

  for (const question of questions) {
    const [answer, another] = answers.filter(({ question_id }) => question_id === question.id);
    if (!answer) throw invalidAnswer(question.id, "has no answer");
    if (another) throw invalidAnswer(question.id, "is answered more than once");
    const { outcome } = answer;
    const reason = refusalOf(question, outcome);
    if (reason) throw invalidAnswer(question.id, REASONS[reason]);

    const declared = declarationOf(question, config);
    if (declared?.type !== "custom" || outcome.type !== "answered") continue;
    const error = schemaError(declared.answer, outcome.data.value);
    if (error)
      throw invalidAnswer(question.id, `does not take this answer: ${error.replace(/\.$/, "")}`);
  }
}
