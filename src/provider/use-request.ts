import { useContext, useMemo, useState } from "react";
import {
  createPropsSource,
  requestFromProps,
  type ControlledProps,
} from "../core/request/props-source.js";
import { RequestController } from "../core/request/request-controller.js";
import type { LookupResult } from "../core/session/request-lookup.js";
import type { Reply } from "../protocol/bodies.js";
import type { RequestedEvent } from "../protocol/events.js";
import { isOfType } from "../protocol/read-event.js";
import { LookupOptionsContext, SessionsContext } from "./context.js";
import { useFaultReporter } from "./faults.js";
import type { Settings } from "./settings.js";
import { useLatestCallback } from "./use-latest.js";
import { useRequestEvent } from "./use-request-event.js";
import { useStore } from "./use-store.js";
import { useCardUser } from "./use-user.js";

/** The props that `ApprovalCard` and `FormRenderer` share. */
export interface RequestProps<Event extends RequestedEvent> extends Settings, ControlledProps {
  /**
   * The request. It does not need a `seq`. One from `parseEvent` or the client keeps the exact text
   * of its arguments.
   */
  event: Event;
  /** Follow this session for the outcome, and send the answer through the provider's client. */
  sessionId?: string | undefined;
  /**
   * With `onDecide` or `onRespond`: keeps the draft after a remount. Use the session's id, or
   * another unique value.
   */
  draftKey?: string | undefined;
}

const NOT_FOUND: LookupResult = {};
let cardCount = 0;

function useCardSession(sessionId: string | undefined, type: RequestedEvent["type"]) {
  const sessions = useContext(SessionsContext);
  if (sessionId === undefined) return undefined;
  if (sessions) return sessions.get(sessionId);
  const card = type === "input_requested" ? "FormRenderer" : "ApprovalCard";
  throw new Error(
    `${card} has a sessionId, so it needs <SubakoKitProvider client={…}> above it. ` +
      "To send the answer yourself, give it a callback instead.",
  );
}

/** A card's request controller: its session's, or one over the app's props and its `onSend`. */
export function useRequestController<Event extends RequestedEvent>(
  props: RequestProps<Event>,
  type: Event["type"],
  onSend: ((reply: Reply) => unknown) | undefined,
) {
  const { user, submissions } = useCardUser(props.userKey);
  const [cardNumber] = useState(() => ++cardCount);
  const owner = props.sessionId ?? props.draftKey ?? cardNumber;
  const current = useRequestEvent<Event>(type, props.event, user, owner);

  const session = useCardSession(onSend ? undefined : props.sessionId, type);
  const options = useContext(LookupOptionsContext);
  const lookup = useMemo(
    () => session?.lookUp(current.event, options),
    [session, current, options],
  );
  const { event: found, isMissing, connection, isReading = false } = useStore(lookup, NOT_FOUND);
  const event = isOfType<Event>(found, type) ? found : current.event;

  const local = useMemo(
    () => user.open(owner, event, submissions),
    [user, owner, event, submissions],
  );
  const reportFault = useFaultReporter({ event, sessionId: props.sessionId });
  const send = useLatestCallback(async (reply: Reply) => {
    try {
      return await onSend?.(reply);
    } catch (error) {
      reportFault("callback_failed", type === "input_requested" ? "onRespond" : "onDecide", error);
      throw error;
    }
  });
  const { status, settledBy, result, noResult } = props;
  const askedAgain = props.askedAgain ?? current.askedAgain;
  const controller = useMemo(() => {
    if (session && found) return session.getController(found, user);
    const request = session
      ? isMissing
        ? requestFromProps(event, { status: "closed" })
        : undefined
      : requestFromProps(event, { status, settledBy, result, noResult, askedAgain });
    return new RequestController(event, createPropsSource(request, send), local);
  }, [
    session,
    found,
    isMissing,
    user,
    event,
    local,
    send,
    status,
    settledBy,
    result,
    noResult,
    askedAgain,
  ]);

  const trouble = useMemo(
    () => (session && connection?.error ? { ...connection, retry: session.retry } : undefined),
    [session, connection],
  );
  return {
    controller,
    event,
    trouble,
    isReading,
    canSend: session !== undefined || onSend !== undefined,
  };
}
