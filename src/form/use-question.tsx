"use client";
import {
  useEffect,
  useId,
  useMemo,
  useSyncExternalStore,
  type MouseEvent,
  type ReactNode,
} from "react";
import { NO_FORM } from "../ui/keyboard.js";
import { nothing } from "../provider/use-request.js";
import type { WidgetProps } from "../provider/widget.js";
import type { Entry } from "../core/drafts/format.js";
import type { Messages } from "../locales/en.js";
import { knownWidget } from "../protocol/known-widgets.js";
import type { Question } from "../protocol/questions.js";
import { entryIn, NO_ENTRY } from "./answers.js";
import { ControlSlot, sourceOf, type AnyControl } from "./control-slot.js";
import { ConfirmControl } from "./built-in/confirm/control.js";
import { SelectControl } from "./built-in/select/control.js";
import { TextControl } from "./built-in/text/control.js";
import { findWidget } from "./fields.js";
import { questionFocus } from "./question-focus.js";
import type { FormState } from "./use-input-form.js";

/** One question of a form: its control, or all that it takes to draw your own. */
export interface QuestionState extends Omit<WidgetProps<unknown, unknown>, "props"> {
  question: Question;
  /** The kit's control or your widget, ready to place. Null if the question cannot be shown. */
  control: ReactNode;
  /** Why it blocks Submit: a line in the person's language, and perhaps a schema's own words. */
  error: { text: string; detail: string | undefined } | undefined;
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

const BUILT_IN = { select: SelectControl, text: TextControl, confirm: ConfirmControl };

function errorOf(messages: Messages, type: string, message = ""): QuestionState["error"] {
  const named = ["answerRequired", "choiceRequired", "stillLoading"] as const;
  const name = named.find((candidate) => candidate === type);
  if (name) return { text: messages[name], detail: undefined };
  if (type === "problem" && message) return { text: message, detail: undefined };
  return { text: messages.invalidAnswer, detail: message || undefined };
}

/** A widget's `<button>` with no `type` would submit a form around the card. */
function stopHostSubmit(click: MouseEvent): void {
  const button = click.target instanceof Element ? click.target.closest("button") : null;
  if (button?.type === "submit" && button.form?.contains(click.currentTarget))
    click.preventDefault();
}

/** The state of one question. Typing in it renders only the component that calls this. */
export function useQuestion(form: FormState, index: number): QuestionState {
  const { answers, fields, widgets, controls, locked, report } = form.internal;
  const field = fields[index];
  if (!field) throw new RangeError(`This form has no question at index ${index}.`);
  const { question, kind } = field;

  const { subscribe, entryAt, errorAt, recheck, focusers } = answers;
  const text = useSyncExternalStore(
    subscribe,
    () => entryAt(index),
    () => NO_ENTRY,
  );
  const fault = useSyncExternalStore(subscribe, () => errorAt(index), nothing);
  const { value, input, problem } = useMemo(() => entryIn(text), [text]);
  const write = (entry: Entry) => {
    if (!locked) answers.write(index, entry);
  };
  // Not in `write`, because another copy of the card may have changed the draft.
  useEffect(() => {
    if (!locked) recheck(index, text);
  }, [recheck, index, text, locked]);

  const id = useId();
  // Declining needs no answers, so it shows no errors.
  const objection = form.reason.open ? undefined : fault;
  const error = objection && errorOf(form.locale.messages, objection.type, objection.message);
  const labelId = `${id}-prompt`;
  const errorId = error && `${id}-error`;

  const { focus, focusRef, frameRef } = useMemo(
    () => questionFocus(focusers, index),
    [focusers, index],
  );

  const given: Omit<WidgetProps<unknown, unknown>, "props"> = {
    value,
    input,
    onChange: (next) => write({ value: next }),
    onInput: (typed, meaning) => write({ input: typed, ...meaning }),
    disabled: locked,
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

  // A built-in control gets the props of its own kind from `field`, and checks the value it is given.
  const isBuiltIn = kind !== undefined && kind !== "custom";
  const BuiltIn = isBuiltIn && (BUILT_IN[kind] as AnyControl);
  const component = isBuiltIn
    ? (controls[kind] as AnyControl | undefined)
    : findWidget(widgets, field.widgetId)?.component;
  // Only an app's own control can throw or suspend.
  const control = component ? (
    <ControlSlot
      key={form.key + sourceOf(component)}
      {...{ component, field, given }}
      report={(next) => report(index, next)}
    />
  ) : (
    BuiltIn && <BuiltIn key={form.key} {...given} props={field.readProps()} />
  );

  const widget = knownWidget(question);
  const hasRadios = kind === "confirm" || (widget?.type === "select" && !widget.data.multiple);
  const isClearable =
    hasRadios && !question.required && (value !== undefined || problem !== undefined);
  const clear = () => {
    focus();
    write({});
  };
  return {
    ...given,
    question,
    control: (form.availability[index] !== "unsupported" && control) || null,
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
