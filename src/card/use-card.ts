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

/** For a card's outermost element. */
export interface CardRootProps {
  ref: RefObject<HTMLDivElement | null>;
  role: "group";
  tabIndex: number;
  lang: string;
  "aria-label": string;
  "aria-description": string | undefined;
  /** Keeps the height of a card that is `held`. */
  style: { minBlockSize: string | undefined } | undefined;
  "data-call-id": string;
  "data-status": CardStatus;
  onFocus: (event: FocusEvent) => void;
  onBlur: (event: FocusEvent) => void;
}

/** What `useApproval` and `useInputForm` have in common. */
export interface CardState<Event extends RequestedEvent = RequestedEvent> {
  event: Event;
  sessionId: string | undefined;
  /** Unique to this request. Use it as the React key of any state of your own. */
  key: string;
  status: CardStatus;
  /** The request itself should show (`pending` or `sending`), and not a receipt. */
  open: boolean;
  /** It has just ended beside others that wait, and keeps its height so that they do not move. */
  held: boolean;
  readOnly: boolean;
  locale: CompleteLocale;
  settledBy: EndingEvent | undefined;
  result: ToolResult | undefined;
  /** The call was allowed, and its run ended with no result. */
  noResult: boolean;
  askedAgain: SubakoRequest["askedAgain"];
  /** Somebody settled it while this page watched, and not through this page. */
  answeredElsewhere: boolean;
  /** This person's latest answer, which `failure` and `notice` are about. */
  answer: AnswerKind | undefined;
  /** Another answer of theirs that may have arrived first or, once the request has ended, did. */
  earlierAnswer: AnswerKind | undefined;
  /** Why the last answer did not go through. */
  failure: SendFailure | undefined;
  /** Set while `failure` should take no room, so that other cards do not move. It ends that. */
  expandFailure: (() => void) | undefined;
  /** The guard has just rejected a press. It is announced, and a look should show it too. */
  rejectedPress: RejectedPress | undefined;
  /** The session's connection, if it is failing. */
  trouble: FailingConnection | undefined;
  /** A long log is being read, which holds up the card or its answer. */
  reading: boolean;
  /** This person's answer did not apply, or the call that they allowed has failed. */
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
  /** The request in a few words, which tell its card from the next. */
  describe: (event: Event, locale: CompleteLocale) => string | undefined;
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

  const description = open ? kind.describe(event, locale) : undefined;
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
      "aria-description": description,
      style,
      lang: locale.lang,
      "data-call-id": event.call_id,
      "data-status": status,
    },
  };
  return { state, controller, disabled, send, guard };
}
