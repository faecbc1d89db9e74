import { useContext, useEffect, type FocusEvent, type RefObject } from "react";
import { isOpen, type CardStatus, type Notice } from "../core/request/request-state.js";
import type { SendFailure } from "../core/request/send-failure.js";
import type { FailingConnection } from "../core/session/connection.js";
import type { CompleteLocale } from "../locales/en.js";
import type { AnswerKind, Reply } from "../protocol/bodies.js";
import type { ToolResult, RequestedEvent } from "../protocol/events.js";
import type { SubakoRequest, EndingEvent } from "../protocol/requests.js";
import { SettingsContext, useLocale } from "../provider/settings.js";
import { useRequestController, type RequestProps } from "../provider/use-request.js";
import { useRequestState } from "../provider/use-store.js";
import { useEscape } from "../ui/keyboard.js";
import { subjectOf, useAnnouncements } from "./announcements.js";
import { getReasonState, type ReasonState } from "./reason.js";
import { useCardFocus } from "./use-card-focus.js";

/** For a card's outermost element. */
export interface CardRootProps {
  ref: RefObject<HTMLDivElement | null>;
  role: "group";
  tabIndex: number;
  lang: string;
  "aria-label": string;
  "data-call-id": string;
  "data-status": CardStatus;
  onFocus: () => void;
  onBlur: (event: FocusEvent) => void;
}

/** What `useApproval` and `useInputForm` have in common. */
export interface CardState<Event extends RequestedEvent = RequestedEvent> {
  event: Event;
  /** Unique to this request. Use it as the React key of any state of your own. */
  key: string;
  status: CardStatus;
  /** The request itself should show (`pending` or `sending`), and not a receipt. */
  open: boolean;
  readOnly: boolean;
  locale: CompleteLocale;
  settledBy: EndingEvent | undefined;
  result: ToolResult | undefined;
  askedAgain: SubakoRequest["askedAgain"];
  /** This person's latest answer, which `failure` and `notice` are about. */
  answer: AnswerKind | undefined;
  /** Another answer of theirs that may have arrived first or, once the request has ended, did. */
  earlierAnswer: AnswerKind | undefined;
  /** Why the last answer did not go through. */
  failure: SendFailure | undefined;
  /** The session's connection, if it is failing. */
  trouble: FailingConnection | undefined;
  /** A long log is being read, which holds up the card or its answer. */
  reading: boolean;
  /** The request ended, but not with the answer that this person gave. */
  notice: Notice | undefined;
  /** What they had typed when the request ended without it. */
  unsent: string;
  /** Clears `notice` and `unsent`. */
  dismiss: () => void;
  /** The step in which a person says why they deny or decline. */
  reason: ReasonState;
  /** Spread on the card's outermost element. */
  rootProps: CardRootProps;
}

/** What sets one kind of card apart from the other. */
interface CardKind<Event extends RequestedEvent> {
  type: Event["type"];
  /** The app's callback, if it sends the answer itself. */
  onSend: ((reply: Reply) => unknown) | undefined;
  /** The body that denies or declines the request. */
  reasonBody: (reason: string) => Reply;
}

/** Everything about a card that does not depend on its kind. */
export function useCard<Event extends RequestedEvent>(
  props: RequestProps<Event>,
  kind: CardKind<Event>,
) {
  const { controller, event, trouble, isReading, canSend } = useRequestController(
    props,
    kind.type,
    kind.onSend,
  );
  const request = useRequestState(controller);
  const { status, settledBy, result, askedAgain, failure, notice, unsent } = request;
  useEffect(() => controller.releaseDraft(), [controller, request]);

  const settings = useContext(SettingsContext);
  const locale = useLocale(props);
  const focus = useCardFocus();
  const open = isOpen(status);
  const readOnly = (props.readOnly ?? settings.readOnly ?? false) || !canSend;
  const disabled = readOnly || status !== "pending";
  const send = (reply: Reply) => {
    if (!readOnly) controller.send(reply);
  };

  const reason = getReasonState({
    open: open && !readOnly && request.isReasonOpen,
    text: request.reasonText,
    disabled,
    edit: (change, target) => {
      if (disabled) return;
      controller.draft.update(change);
      if (target) focus.moveTo(target);
    },
    send: () => send(kind.reasonBody(controller.getSnapshot().reasonText)),
  });
  useEscape(focus.root, open, reason.open ? reason.hide : undefined);
  useAnnouncements(controller.key, event, status, result, locale);

  const state: CardState<Event> = {
    event,
    key: controller.key,
    status,
    open,
    readOnly,
    locale,
    settledBy,
    result,
    askedAgain,
    answer: request.answer,
    earlierAnswer: request.earlierAnswer,
    failure,
    trouble,
    reading: isReading && (status === "loading" || status === "sending"),
    notice,
    unsent,
    dismiss: controller.dismiss,
    reason,
    rootProps: {
      ...focus.rootProps,
      role: "group",
      "aria-label": subjectOf(event, locale),
      lang: locale.lang,
      "data-call-id": event.call_id,
      "data-status": status,
    },
  };
  return { state, controller, disabled, send };
}
