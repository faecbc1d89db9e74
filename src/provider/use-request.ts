import { useContext, useEffect, useMemo, useSyncExternalStore } from "react";
import { KeyedStore } from "../core/store.js";
import { useDraftsOf } from "./use-drafts-of.js";
import type { Reply } from "../protocol/bodies.js";
import type { RequestedEvent } from "../protocol/events.js";
import { readEvent, unreadableRequest, type FieldCheck } from "../protocol/read-event.js";
import { sendAttempt, type Attempt } from "../core/request/submission.js";
import { callbackSource, type Told } from "../core/request/props-source.js";
import { SettingsContext, type Settings } from "./settings.js";
import { ConnectContext, type Snapshot } from "../core/request/source.js";
import { closeDraft, standingOf } from "../core/request/request-state.js";
import { openTicket, ticketKey } from "../core/request/request-controller.js";
import { useKeyed } from "./use-keyed.js";

/** What both cards take. */
export interface RequestProps<Event extends RequestedEvent> extends Settings, Told {
  /** The asking. One from `parseEvent` or the client has the exact text of its arguments. */
  event: Event;
  /** Follow this session for the outcome, and send the answer through the provider's client. */
  sessionId?: string | undefined;
  /** With a callback: keeps the draft past a remount. Use the session's id, or one as unique. */
  draftKey?: string | undefined;
}

/** What sets one kind of card apart from the other. */
export interface Kind<Event extends RequestedEvent> {
  type: Event["type"];
  /** Checks the events that the app hands over. */
  check: FieldCheck;
  /** The app's callback, if it sends the answer itself. */
  deliver: ((reply: Reply) => unknown) | undefined;
  /** The body that turns the request down. */
  refusal: (reason: string) => Reply;
}

const LOADING: Snapshot = {};
export const nothing = () => undefined;

function isOfType<Event extends RequestedEvent>(
  event: unknown,
  type: Event["type"],
): event is Event {
  return typeof event === "object" && event !== null && "type" in event && event.type === type;
}

/** The event if it is sound, or else an unreadable request in its place. */
function checked<Event extends RequestedEvent>(
  type: Event["type"],
  check: FieldCheck,
  value: unknown,
): Event {
  const event = readEvent(check, value);
  if (isOfType<Event>(event, type)) return event;
  const fault = typeof event === "string" ? event : `its type is not ${type}`;
  // It has the type that was asked for.
  return unreadableRequest(type, value, fault) as Event;
}

/** Ties a card to its source, and to the attempt and the draft that belong to its request. */
export function useRequest<Event extends RequestedEvent>(
  props: RequestProps<Event>,
  { type, check, deliver }: Kind<Event>,
) {
  const shared = useContext(SettingsContext);
  const connect = useContext(ConnectContext);
  const userKey = props.userKey ?? shared.userKey;
  const owner = props.sessionId ?? props.draftKey;
  const sessionId = deliver ? undefined : props.sessionId;
  const given = useMemo(() => checked<Event>(type, check, props.event), [type, check, props.event]);

  // One asking stays one object, however often an app builds its event anew.
  const place = JSON.stringify([userKey, owner]);
  const asking = useKeyed<{ event: Event; place: string; previous?: Event }>(
    [ticketKey(userKey, owner, given)],
    (last) => ({ event: given, place, previous: last?.place === place ? last.event : undefined }),
  );
  const session = useMemo(() => {
    if (sessionId === undefined) return undefined;
    const connected = connect(sessionId, asking.event);
    if (connected) return connected;
    const card = type === "input_requested" ? "FormRenderer" : "ApprovalCard";
    throw new Error(
      `${card} has a sessionId, so it needs <SubakoKitProvider client={…}> above it. ` +
        "To send the answer yourself, give it a callback instead.",
    );
  }, [connect, sessionId, asking, type]);
  const source =
    session ?? callbackSource(check, asking.event, asking.previous, props, deliver ?? nothing);
  const { request, trouble } = useSyncExternalStore(
    source.subscribe,
    source.snapshot,
    session ? () => LOADING : source.snapshot,
  );

  // The log's own copy has the exact text, and the `seq` that the app's may lack.
  const event = isOfType<Event>(request?.event, type) ? request.event : asking.event;
  const ticket = useKeyed([shared.attempts, ticketKey(userKey, owner, event)], () =>
    openTicket(shared.attempts ?? new KeyedStore<Attempt>(), userKey, owner, event),
  );
  const attempt = useSyncExternalStore(ticket.attempt.subscribe, ticket.attempt.get, nothing);
  const standing = standingOf(request, attempt);

  // A provider has opened the drafts already, unless this card names a person of its own.
  useDraftsOf(userKey, owner !== undefined && (!shared.attempts || props.userKey !== undefined));
  useEffect(() => closeDraft(event, standing, ticket.draft));

  const readOnly = (props.readOnly ?? shared.readOnly ?? false) || !(session ?? deliver);
  const send = (reply: Reply) => {
    if (!readOnly) void sendAttempt(ticket.attempt, source, reply);
  };
  return { event, request, trouble, standing, ticket, readOnly, send };
}
