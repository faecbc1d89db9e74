"use client";
import { useContext, useEffect, useState, type KeyboardEvent } from "react";
import {
  useCard,
  type CardRootProps,
  type CardState,
  type Descriptions,
} from "../card/use-card.js";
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

/** The options of `useInputForm`, which are also props of `Form.Root` and `FormRenderer`. */
export interface FormOptions extends RequestProps<InputRequested> {
  /**
   * Send the response yourself, without a provider. Return the `input_resolved` event if you have
   * it. A rejected promise, or a `Response` that is not ok, counts as a failure.
   */
  onRespond?: ((response: InputResponse, event: InputRequested) => unknown) | undefined;
}

/** The state and actions of a form. Pass it to `useQuestion` for each question. */
export interface FormState extends CardState<InputRequested> {
  /** Whether each question can be answered here, in the form's order. */
  availability: readonly Availability[];
  /** Whether the form is collapsed to its heading. */
  folded: boolean;
  /** Collapses or expands the form. */
  setFolded: (folded: boolean) => void;
  /**
   * Validates and sends the answers. If any is invalid, it shows the errors and focuses the first.
   */
  submit: () => void;
  /** Spread on the Submit button. They protect it from accidental presses. */
  submitProps: CardButtonProps;
  /** Declines the form. Without a `reason`, it sends the text of the reason field. */
  decline: (reason?: string) => void;
  /** Spread on the form's outermost element. They also handle Enter and Ctrl/Cmd+Enter. */
  rootProps: CardRootProps & { onKeyDown: (event: KeyboardEvent) => void };
}

const LONGEST_DESCRIPTION = 200;

function describeForm({ request }: InputRequested): Descriptions {
  const prompts = withMarks(
    request.questions.map(({ prompt }) => shorten(prompt, LONGEST_DESCRIPTION)).join(" "),
  );
  return { card: prompts, buttons: prompts };
}

/** Returns the state and actions of a form, for your own UI. All safety checks still apply. */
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
