"use client";
import {
  useId,
  useImperativeHandle,
  useMemo,
  useState,
  type MouseEvent,
  type ReactNode,
} from "react";
import { useController } from "react-hook-form";
import { parseEntry, type Entry } from "../core/drafts/format.js";
import type { Question } from "../protocol/events.js";
import type { WidgetProps } from "../provider/widget.js";
import { isElement } from "../ui/dom.js";
import { NO_FORM } from "../ui/keyboard.js";
import { describeError, type QuestionError } from "./describe-error.js";
import { getInternals } from "./form-internals.js";
import { QuestionControl, type ControlProps } from "./question-control.js";
import { createQuestionFocus } from "./question-focus.js";
import { fieldName } from "./use-answers.js";
import type { FormState } from "./use-input-form.js";

/** One question of a form: its control, or all that it takes to draw your own. */
export interface QuestionState extends Omit<WidgetProps<unknown, unknown>, "props"> {
  question: Question;
  /** The kit's control or your widget, ready to place. Null if the question cannot be shown. */
  control: ReactNode;
  /** Why it blocks Submit: a line in the person's language, and perhaps a schema's own words. */
  error: QuestionError | undefined;
  /** Takes back the answer. It is there when the control has no way of its own to do that. */
  clear: (() => void) | undefined;
  /** Spread on the element around the question. */
  frameProps: {
    ref: (element: HTMLElement | null) => void;
    tabIndex: -1;
    "aria-describedby": string | undefined;
    onClick: (click: MouseEvent) => void;
  };
}

/** A widget's `<button>` with no `type` would submit a form around the card. */
function stopHostSubmit(click: MouseEvent): void {
  const button = isElement(click.target) ? click.target.closest("button") : null;
  if (button?.type === "submit" && button.form?.contains(click.currentTarget))
    click.preventDefault();
}

/** The state of one question. Typing in it renders only the component that calls this. */
export function useQuestion(form: FormState, index: number): QuestionState {
  const { formControl, fields, widgets, controls, disabled, setAvailability } = getInternals(form);
  const field = fields[index];
  if (!field) throw new RangeError(`This form has no question at index ${index}.`);
  const { question } = field;

  const { field: answer, fieldState } = useController({
    control: formControl,
    name: fieldName(index),
  });
  const { value, input, problem } = useMemo(() => parseEntry(answer.value), [answer.value]);
  const write = (entry: Entry) => {
    if (!disabled) answer.onChange(JSON.stringify(entry));
  };
  const [{ focus, focusRef, frameRef }] = useState(createQuestionFocus);
  // Set at each render, so that of two views of one question, the one that remains has it.
  useImperativeHandle(answer.ref, () => ({ focus }));

  // Declining needs no answers, so it shows no errors.
  const fieldError = fieldState.error;
  const error =
    fieldError && !form.reason.open ? describeError(fieldError, form.locale.messages) : undefined;
  const id = useId();
  const labelId = `${id}-prompt`;
  const errorId = error && `${id}-error`;

  const controlProps: ControlProps = {
    value,
    input,
    onChange: (next) => write({ value: next }),
    onInput: (typed, meaning) => write({ input: typed, ...meaning }),
    disabled,
    required: question.required,
    invalid: error !== undefined,
    locale: form.locale,
    labelId,
    errorId,
    focusRef,
    inputProps: {
      ref: focusRef,
      form: NO_FORM,
      "aria-labelledby": labelId,
      "aria-describedby": errorId,
      "aria-invalid": error !== undefined,
      "aria-required": question.required,
    },
  };

  const isAnswered = value !== undefined || problem !== undefined;
  const isClearable =
    field.kind === "builtIn" && field.needsClearButton && !question.required && isAnswered;
  const clear = () => {
    focus();
    write({});
  };
  return {
    ...controlProps,
    question,
    control:
      field.kind === "unsupported" || form.availability[index] === "unsupported" ? null : (
        <QuestionControl
          key={form.key}
          {...{ field, widgets, controls, controlProps }}
          onAvailability={(next) => setAvailability(index, next)}
        />
      ),
    error,
    clear: isClearable && !form.readOnly ? clear : undefined,
    frameProps: {
      ref: frameRef,
      tabIndex: -1,
      "aria-describedby": errorId,
      onClick: stopHostSubmit,
    },
  };
}
