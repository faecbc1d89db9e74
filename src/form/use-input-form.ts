"use client";
import { useContext, useEffect, useState, type KeyboardEvent } from "react";
import { useCard, type CardRootProps, type CardState } from "../card/use-card.js";
import {
  declinedBody,
  submittedBody,
  type InputResponse,
  type Outcome,
} from "../protocol/bodies.js";
import type { InputRequested } from "../protocol/events.js";
import { useFaultReporter } from "../provider/faults.js";
import { SettingsContext } from "../provider/settings.js";
import { useLatestCallback } from "../provider/use-latest.js";
import type { RequestProps } from "../provider/use-request.js";
import type { CardButtonProps } from "../ui/guard/use-press-guard.js";
import { shorten } from "../ui/text/lines.js";
import { withMarks } from "../ui/text/marks.js";
import { onShortcut } from "../ui/keyboard.js";
import { onEnter, setEnterKeyHints } from "./enter-key.js";
import { withInternals } from "./form-internals.js";
import { useAnswers } from "./use-answers.js";
import { useFields, type Availability } from "./use-fields.js";
import { validateEntry } from "./validate.js";

/** What `useInputForm`, `Form.Root` and `FormRenderer` take. */
export interface FormOptions extends RequestProps<InputRequested> {
  /**
   * Sends the response yourself, with no provider. Return the `input_resolved` event if you have
   * it. A rejection, or a `Response` that is not ok, is a failure.
   */
  onRespond?: ((response: InputResponse, event: InputRequested) => unknown) | undefined;
}

/** A form, and what can be done with it. Give it to `useQuestion` for each of its questions. */
export interface FormState extends CardState<InputRequested> {
  /** Whether each question can be answered here, in the form's order. */
  availability: readonly Availability[];
  /** The questions are hidden, and only the heading shows. */
  folded: boolean;
  setFolded: (folded: boolean) => void;
  /** Sends the answers, or else shows what is wrong and focuses the first such question. */
  submit: () => void;
  /** Spread on the Submit button, so that the guard can follow it. */
  submitProps: CardButtonProps;
  /** Declines the form. The default reason is the one that has been typed. */
  decline: (reason?: string) => void;
  /** Spread `rootProps` to get Enter and Ctrl/Cmd+Enter. */
  rootProps: CardRootProps & { onKeyDown: (event: KeyboardEvent) => void };
}

const LONGEST_DESCRIPTION = 200;

function describeForm({ request }: InputRequested): string {
  return withMarks(
    request.questions.map(({ prompt }) => shorten(prompt, LONGEST_DESCRIPTION)).join(" "),
  );
}

/** The logic of a form with none of its look. Every safety rule holds here. */
export function useInputForm(options: FormOptions): FormState {
  const { onRespond } = options;
  const { state, controller, disabled, send, guard } = useCard(options, {
    type: "input_requested",
    onSend: onRespond && ((reply) => "type" in reply && onRespond(reply, options.event)),
    reasonBody: declinedBody,
    describe: describeForm,
  });
  const { event, key, reason } = state;
  const { questions } = event.request;
  const settings = useContext(SettingsContext);
  const widgets = [...(options.widgets ?? []), ...(settings.widgets ?? [])];

  const { fields, availability, setAvailability } = useFields(key, questions, widgets);
  const reportFault = useFaultReporter(state);
  useEffect(() => {
    for (const field of state.open ? fields : []) {
      const fault = field.kind === "unsupported" ? field.fault : undefined;
      if (fault) reportFault(fault.code, fault.name, fault.cause, "");
    }
  });
  const answers = useAnswers(controller.draft, fields, (field, index, entry) =>
    validateEntry(field, availability[index] ?? "ready", entry, widgets),
  );
  const [foldedKey, setFoldedKey] = useState<string>();
  const canSubmit = !disabled && !reason.open && !event.unreadable && foldedKey !== key;

  // Validation can take a while, and the card may have moved on by the time it is done.
  const sendOutcomes = useLatestCallback((validatedKey: string, outcomes: Outcome[]) => {
    if (validatedKey !== key || !canSubmit) return;
    send(submittedBody(questions, (_, index) => outcomes[index] ?? { type: "unsupported" }));
  });
  const submit = () => {
    if (canSubmit) void answers.submit((outcomes) => sendOutcomes(key, outcomes));
  };

  const submitProps = guard.getButtonProps("submit", {
    onPress: submit,
    disabled,
    busy: state.status === "sending" && state.answer === "submit",
  });

  const form: FormState = {
    ...state,
    availability,
    folded: state.open && foldedKey === key,
    setFolded: (folded) => setFoldedKey(folded ? key : undefined),
    submit,
    submitProps: {
      ...submitProps,
      // A press while a widget loads still counts: it shows which question is not ready.
      "aria-disabled":
        submitProps["aria-disabled"] ?? (availability.includes("loading") || undefined),
    },
    decline: (text = reason.text) => send(declinedBody(text)),
    rootProps: {
      ...state.rootProps,
      // A widget may have added a field since its question last rendered.
      onFocus: (focus) => {
        state.rootProps.onFocus(focus);
        setEnterKeyHints(focus.currentTarget);
      },
      onKeyDown: (keyDown) => {
        onShortcut(submit)(keyDown);
        onEnter(keyDown, canSubmit ? submit : undefined);
      },
    },
  };
  return withInternals(form, {
    formControl: answers.control,
    fields,
    widgets,
    controls: { ...settings.controls, ...options.controls },
    disabled,
    setAvailability: (index, next) => {
      answers.clearError(index);
      setAvailability(index, next);
    },
  });
}
