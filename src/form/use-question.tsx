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
import { useFaultReporter } from "../provider/faults.js";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import type { WidgetProps } from "../provider/widget.js";
import { isElement } from "../ui/dom.js";
import { NO_FORM } from "../ui/keyboard.js";
import { useFocusRequest } from "../ui/use-focus-request.js";
import { describeError } from "./describe-error.js";
import type { QuestionError } from "./describe-issue.js";
import { requestEnterKeyHints } from "./enter-key.js";
import { widgetOf } from "./fields.js";
import { getInternals } from "./form-internals.js";
import { QuestionControl, type ControlProps } from "./question-control.js";
import { createQuestionFocus } from "./question-focus.js";
import { fieldName } from "./use-answers.js";
import type { FormState } from "./use-input-form.js";
import type { AnswerError } from "./validate.js";

/** The state of one question: a ready-made control, and the props to build your own. */
export interface QuestionState extends Omit<WidgetProps<unknown, unknown>, "props"> {
  /** The question, as the agent sent it. */
  question: Question;
  /** The built-in control or your widget, ready to render. Null if the question cannot be shown. */
  control: ReactNode;
  /** The validation error to show, unless the `control` shows it beside one of its own fields. */
  error: QuestionError | undefined;
  /** Clears the answer. It is set only when the control cannot do that itself. */
  clear: (() => void) | undefined;
  /** Spread on the element around the question. */
  frameProps: {
    ref: (element: HTMLElement | null) => void;
    tabIndex: -1;
    "data-sbk-question": "";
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

/** Returns the state of one question. Typing re-renders only the component that calls this hook. */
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
  const [{ findTarget, getFrame, focusRef, frameRef }] = useState(createQuestionFocus);
  // After the render, in which the control marks its invalid fields.
  const requestFocus = useFocusRequest();
  const focus = () => requestFocus(findTarget);
  useIsomorphicLayoutEffect(() => {
    const card = getFrame()?.closest("[data-call-id]");
    if (card) requestEnterKeyHints(card);
  });
  // Set at each render, so that of two views of one question, the one that remains has it.
  useImperativeHandle(answer.ref, () => ({ focus }));

  // Declining needs no answers, so it shows no errors.
  // react-hook-form hands back the error that the resolver gave it.
  const answerError = form.reason.open ? undefined : (fieldState.error as AnswerError | undefined);
  const widget = widgetOf(field, widgets);
  const error =
    answerError &&
    describeError(answerError, { field, widget, input, problem, locale: form.locale });
  const invalid = answerError !== undefined;
  const reportFault = useFaultReporter(form);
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
    invalid,
    issues: answerError?.issues ?? [],
    locale: form.locale,
    labelId,
    errorId,
    focusRef,
    inputProps: {
      ref: focusRef,
      form: NO_FORM,
      "aria-labelledby": labelId,
      "aria-describedby": errorId,
      "aria-invalid": invalid,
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
          onError={(cause) => {
            setAvailability(index, "unsupported");
            reportFault("widget_failed", widget?.id ?? question.widget.type, cause, "component");
          }}
        />
      ),
    error,
    clear: isClearable && !form.readOnly ? clear : undefined,
    frameProps: {
      ref: frameRef,
      tabIndex: -1,
      "data-sbk-question": "",
      "aria-describedby": errorId,
      onClick: stopHostSubmit,
    },
  };
}
