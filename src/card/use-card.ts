import { useContext, useEffect, useRef, type FocusEvent, type RefObject } from "react";
import { isOpen, type CardStatus, type Notice } from "../core/request/request-state.js";
import type { SendFailure } from "../core/request/send-failure.js";
import type { FailingConnection } from "../core/session/connection.js";
import type { CompleteLocale } from "../locales/en.js";
import type { AnswerKind, Reply } from "../protocol/bodies.js";
import type { ToolResult, RequestedEvent } from "../protocol/events.js";
import type { SubakoRequest, EndingEvent } from "../protocol/requests.js";
import { SettingsContext, useLocale } from "../provider/settings.js";
import { useLatestCallback } from "../provider/use-latest.js";
import { useRequestController, type RequestProps } from "../provider/use-request.js";
import { useRequestState } from "../provider/use-store.js";
import { announce } from "../ui/announcer.js";
import type { RejectedPress } from "../ui/guard/card-controls.js";
import { usePressGuard } from "../ui/guard/use-press-guard.js";
import { useEscape } from "../ui/keyboard.js";
import { subjectOf, useAnnouncements } from "./announcements.js";
import { usePresence } from "./presence.js";
import { getReasonState, type ReasonState } from "./reason.js";
import { useCardFocus } from "./use-card-focus.js";
import { useHoldStill } from "./use-hold-still.js";

/** The props to spread on a card's outermost element. */
export interface CardRootProps {
  /** The press guard, focus and announcements all need it. */
  ref: RefObject<HTMLDivElement | null>;
  /** Groups the card's controls for screen readers. */
  role: "group";
  /** `-1`, so that the card can take focus when its focused button goes. */
  tabIndex: number;
  /** The locale's language tag. */
  lang: string;
  /** The tool's name, or the form's heading. */
  "aria-label": string;
  /** While the card is open: the call in a few words, or the form's prompts. */
  "aria-description": string | undefined;
  /** Keeps the height of a card that is `held`. */
  style: { minBlockSize: string | undefined } | undefined;
  /** The request's `call_id`. */
  "data-call-id": string;
  /** The card's `status`. */
  "data-status": CardStatus;
  /** Notes that focus is in the card, so that it is not lost when a button goes. */
  onFocus: (event: FocusEvent) => void;
  /** Notes that focus has left the card. */
  onBlur: (event: FocusEvent) => void;
}

/** The state that both `useApproval` and `useInputForm` return. */
export interface CardState<Event extends RequestedEvent = RequestedEvent> {
  /** The event that started the request. */
  event: Event;
  /** The `sessionId` prop. */
  sessionId: string | undefined;
  /** Unique to this request. Use it as the React key of any state of your own. */
  key: string;
  /** The status of the request, or of the answer that is being sent. */
  status: CardStatus;
  /** Whether to show the request (`pending` or `sending`) rather than its receipt. */
  open: boolean;
  /**
   * Whether the request has just ended, and the card keeps its height so that pending cards near it
   * do not move.
   */
  held: boolean;
  /** Whether answering is turned off. */
  readOnly: boolean;
  /** The current language, with every message. */
  locale: CompleteLocale;
  /** The event that ended the request. */
  settledBy: EndingEvent | undefined;
  /** What the tool call returned. */
  result: ToolResult | undefined;
  /** The call was allowed, and its run ended with no result. */
  noResult: boolean;
  /** Set if the run has asked about this call before, with the same or with changed content. */
  askedAgain: SubakoRequest["askedAgain"];
  /** Whether it was answered somewhere else while this page was open. */
  answeredElsewhere: boolean;
  /** The user's latest answer. `failure` and `notice` refer to it. */
  answer: AnswerKind | undefined;
  /**
   * An earlier answer from the user that may have reached the server first. After the request ends,
   * it is set only if it did.
   */
  earlierAnswer: AnswerKind | undefined;
  /** Why the last answer failed to send. */
  failure: SendFailure | undefined;
  /**
   * Set while `failure` should stay collapsed, so that other cards do not move. Call it to expand.
   */
  expandFailure: (() => void) | undefined;
  /**
   * Why the last press was ignored as accidental. It is announced to screen readers; show it too.
   */
  rejectedPress: RejectedPress | undefined;
  /** The session's connection, if it is failing. */
  trouble: FailingConnection | undefined;
  /** Whether the card, or its answer, is waiting for a long log to load. */
  reading: boolean;
  /** Set if the user's answer was not applied as intended, or the call that they allowed failed. */
  notice: Notice | undefined;
  /** Text that the user had typed but not sent when the request ended. */
  unsent: string;
  /** Clears `notice` and `unsent`. */
  dismiss: () => void;
  /** The field in which the user says why they deny or decline. */
  reason: ReasonState;
  /** Spread on the card's outermost element. */
  rootProps: CardRootProps;
}

/** A request in a few words, which tell its card and its buttons from the next one's. */
export interface Descriptions {
  card: string;
  buttons: string;
}

/** What sets one kind of card apart from the other. */
interface CardKind<Event extends RequestedEvent> {
  type: Event["type"];
  /** The app's callback, if it sends the answer itself. */
  onSend: ((reply: Reply) => unknown) | undefined;
  /** The body that denies or declines the request. */
  reasonBody: (reason: string) => Reply;
  describe: (event: Event, locale: CompleteLocale) => Descriptions;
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
  const open = isOpen(status);
  const root = useRef<HTMLDivElement>(null);
  const { held, style, expandAlert } = useHoldStill(controller, request, root);
  const isHoldingStill = held || expandAlert !== undefined;
  const focus = useCardFocus(root, [open, failure, notice, isHoldingStill], isHoldingStill);

  const descriptions = open ? kind.describe(event, locale) : undefined;
  const description = descriptions?.buttons;
  const isReplacement = askedAgain !== undefined;
  const guard = usePressGuard({ root, key: controller.key, open, isReplacement, description });
  const { rejection } = guard;
  const announceRejection = useLatestCallback((reason: RejectedPress) =>
    announce({ text: locale.messages[reason], lang: locale.lang, source: root.current }),
  );
  useEffect(() => rejection && announceRejection(rejection.reason), [rejection, announceRejection]);

  const readOnly = (props.readOnly ?? settings.readOnly ?? false) || !canSend;
  const disabled = readOnly || status !== "pending";
  const send = (reply: Reply) => {
    if (!readOnly) controller.send(reply);
  };

  const reason = getReasonState({
    open: open && !readOnly && request.isReasonOpen,
    text: request.reasonText,
    disabled,
    busy: status === "sending" && (request.answer === "deny" || request.answer === "decline"),
    getButtonProps: guard.getButtonProps,
    edit: (change, target) => {
      if (disabled) return;
      controller.draft.update(change);
      if (target) focus.moveTo(target);
    },
    send: () => send(kind.reasonBody(controller.getSnapshot().reasonText)),
  });
  useEscape(root, open, reason.open ? reason.hide : undefined);
  usePresence(controller.key, root);
  useAnnouncements(controller, request, locale, root);

  const state: CardState<Event> = {
    event,
    sessionId: props.sessionId,
    key: controller.key,
    status,
    open,
    held,
    readOnly,
    locale,
    settledBy,
    result,
    noResult: request.noResult ?? false,
    askedAgain,
    answeredElsewhere: request.answeredElsewhere ?? false,
    answer: request.answer,
    earlierAnswer: request.earlierAnswer,
    failure,
    expandFailure: expandAlert,
    rejectedPress: rejection?.reason,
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
      "aria-description": descriptions?.card || undefined,
      style,
      lang: locale.lang,
      "data-call-id": event.call_id,
      "data-status": status,
    },
  };
  return { state, controller, disabled, send, guard };
}
