import { forwardRef } from "react";
import { renderPart, type PartProps } from "../ui/part.js";
import { useInputFormState } from "./context.js";
import { FieldError } from "./field-error.js";
import { Prompt } from "./prompt.js";
import { useQuestion } from "./use-question.js";

/** The props of `Form.Question`. */
export interface QuestionProps extends PartProps {
  /** The question's position in the form, from 0. */
  index: number;
}

/** One question: its prompt, its control and its error. It takes `QuestionProps`. */
export const Question = /* @__PURE__ */ forwardRef<HTMLDivElement, QuestionProps>(
  function FormQuestion({ index, ...props }, ref) {
    const form = useInputFormState();
    const { question, control, error, invalid, clear, labelId, errorId, frameProps } = useQuestion(
      form,
      index,
    );
    const { messages } = form.locale;
    const optional = control !== null && !question.required;
    const children = (
      <>
        <Prompt {...{ question, labelId, clear, optional, messages }} />
        {control ?? <div className="sbk-inset sbk-muted">{messages.unsupportedQuestion}</div>}
        <FieldError id={errorId} error={error} />
      </>
    );
    const own = {
      ...frameProps,
      className: "sbk-field",
      "data-question-id": question.id,
      "data-invalid": invalid ? "" : undefined,
      children,
    };
    // Hidden and not unmounted, so that a widget keeps its own state under a fold.
    // oxlint-disable-next-line react/refs -- the ref is passed on, and not read
    return form.open ? renderPart("div", { ...own, hidden: form.folded }, props, ref) : null;
  },
);
