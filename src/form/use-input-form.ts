"use client";
import { useContext, useRef, useState, type KeyboardEvent } from "react";
import { useBeforePaint } from "../ui/focus.js";
import { isComposing, onShortcut } from "../ui/keyboard.js";
import { SettingsContext } from "../provider/settings.js";
import { useCard, type CardState } from "../card/use-card.js";
import { useKeyed } from "../provider/use-keyed.js";
import type { RequestProps } from "../provider/use-request.js";
import type { Controls, Widget } from "../provider/widget.js";
import { declinedBody, submittedBody, type InputResponse } from "../protocol/bodies.js";
import type { InputRequested } from "../protocol/events.js";
import { checkAny } from "../protocol/parse-event.js";
import { createAnswers, type Answers } from "./answers.js";
import { fieldFor, findWidget, type Field } from "./fields.js";
import { verdictOn, type Availability } from "./verdict.js";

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
  /** Declines the form. The default reason is the one that has been typed. */
  decline: (reason?: string) => void;
  /** Spread `rootProps` to get Enter and Ctrl/Cmd+Enter. */
  rootProps: CardState["rootProps"] & { onKeyDown: (event: KeyboardEvent) => void };
  /** For `useQuestion`. Not part of the API. */
  internal: {
    answers: Answers;
    fields: readonly Field[];
    widgets: readonly Widget[];
    controls: Controls;
    locked: boolean;
    report: (index: number, availability: Availability) => void;
  };
}

const BUTTON_TYPES = new Set(["button", "submit", "reset", "image", "file", "color"]);
const CHOICE_TYPES = new Set(["radio", "checkbox", "range"]);

/** Enter submits from a one-line field. From no field does it reach a form around the card. */
function submitOnEnter(event: KeyboardEvent, submit: () => void): void {
  const { target, currentTarget, key } = event;
  if (key !== "Enter" || event.defaultPrevented || isComposing(event.nativeEvent)) return;
  if (!(target instanceof HTMLInputElement) || BUTTON_TYPES.has(target.type)) return;
  // React also bubbles the events of a widget's portal to here.
  if (!currentTarget.contains(target)) return;
  event.preventDefault();
  if (!CHOICE_TYPES.has(target.type) && !event.repeat) submit();
}

/** The logic of a form with none of its look. Every safety rule holds here. */
export function useInputForm(options: FormOptions): FormState {
  const { onRespond } = options;
  const { state, ticket, locked, send } = useCard(options, {
    type: "input_requested",
    check: checkAny,
    deliver: onRespond && ((reply) => "type" in reply && onRespond(reply, options.event)),
    refusal: declinedBody,
  });
  const { event, reason } = state;
  const { questions } = event.request;
  const shared = useContext(SettingsContext);
  const widgets = [...(options.widgets ?? []), ...(shared.widgets ?? [])];

  // By ids, so that widgets which an app defines anew at each render count as the same.
  const fields = useKeyed([ticket, widgets.map(({ id }) => id).join()], () =>
    questions.map((question) => fieldFor(question, widgets)),
  );
  const [reports, setReports] = useState<ReadonlyMap<Field, Availability>>(new Map());
  const availability = fields.map((field) =>
    field.kind ? (reports.get(field) ?? "ready") : "unsupported",
  );
  const [foldedKey, setFoldedKey] = useState<string>();
  const canSubmit = !locked && !reason.open && !event.unreadable && foldedKey !== ticket.key;

  // Checking an answer can take a while, and the form may have moved on by the time it is done.
  const current = { fields, availability, widgets, ticket, canSubmit, send };
  const latest = useRef(current);
  useBeforePaint(() => void (latest.current = current));

  const answers = useKeyed([ticket], () =>
    createAnswers(questions.length, ticket.draft, async (index, entry) => {
      const now = latest.current;
      const field = now.fields[index];
      if (!field) return { objection: { type: "stillLoading" } };
      const widget = findWidget(now.widgets, field.widgetId);
      return verdictOn(field, now.availability[index] ?? "ready", entry, widget);
    }),
  );

  const submit = () => {
    if (!canSubmit) return;
    void answers.submit((outcomes) => {
      const now = latest.current;
      if (now.ticket !== ticket || !now.canSubmit) return;
      now.send(submittedBody(questions, (_, index) => outcomes[index] ?? { type: "unsupported" }));
    });
  };
  const report = (index: number, next: Availability) => {
    const field = fields[index];
    if (!field) return;
    answers.clearError(index);
    setReports((all) => {
      const kept = [...all].filter(([other]) => fields.includes(other));
      return all.get(field) === "unsupported" ? all : new Map(kept).set(field, next);
    });
  };

  return {
    ...state,
    availability,
    folded: state.open && foldedKey === ticket.key,
    setFolded: (folded) => setFoldedKey(folded ? ticket.key : undefined),
    submit,
    decline: (text = reason.text) => send(declinedBody(text)),
    rootProps: {
      ...state.rootProps,
      onKeyDown: (key) => {
        onShortcut(submit)(key);
        submitOnEnter(key, submit);
      },
    },
    internal: {
      answers,
      fields,
      widgets,
      controls: { ...shared.controls, ...options.controls },
      locked,
      report,
    },
  };
}
