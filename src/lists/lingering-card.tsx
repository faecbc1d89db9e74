import { memo, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { standingOf, unsentText } from "../core/request/request-state.js";
import type { Ticket } from "../core/request/request-controller.js";
import type { SubakoRequest } from "../protocol/requests.js";
import type { Session } from "../core/session/session.js";
import { RequestCard } from "./request-card.js";

const LINGER_MS = 4000;

/** Whether an ended request has something to tell this person, until they dismiss it. */
export function needsDismissing(request: SubakoRequest, { attempt, draft }: Ticket): boolean {
  const standing = standingOf(request, attempt.get());
  return standing.notice !== undefined || unsentText(request.event, standing, draft.get()) !== "";
}

/** From a card that is about to go, focus passes to its neighbour, or else back to where it was. */
function passFocusOn(card: Element | null, cameFrom: EventTarget | null): void {
  const neighbours = [card?.nextElementSibling, card?.previousElementSibling];
  const next = neighbours.find((other) => other?.matches("[data-call-id]")) ?? cameFrom;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

interface LingeringCardProps {
  session: Session;
  request: SubakoRequest;
  readOnly: boolean | undefined;
  onGone: (request: SubakoRequest) => void;
}

/** A card in a list of waiting requests. Once it has ended, it stays only while it is of use. */
export const LingeringCard = /* @__PURE__ */ memo(function LingeringCard(
  props: LingeringCardProps,
) {
  const { session, request, readOnly, onGone } = props;
  const { event, status } = request;
  const ticket = session.ticket(event);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);

  const read = () => status !== "pending" && needsDismissing(request, ticket);
  const draftHolds = useSyncExternalStore(ticket.draft.subscribe, read, () => false);
  const attemptHolds = useSyncExternalStore(ticket.attempt.subscribe, read, () => false);
  const undismissed = draftHolds || attemptHolds;
  const wasUndismissed = useRef(false);
  const card = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<EventTarget>(null);

  useEffect(() => {
    if (status === "pending") return undefined;
    const dismissed = wasUndismissed.current && !undismissed;
    wasUndismissed.current = undismissed;
    if (dismissed && focused) passFocusOn(card.current, cameFrom.current);
    // A superseded card makes way for the new asking at once.
    if (dismissed || (status === "superseded" && !undismissed && !focused)) return onGone(request);
    if (undismissed || focused || hovered) return undefined;
    const timer = setTimeout(() => onGone(request), LINGER_MS);
    return () => clearTimeout(timer);
  }, [request, status, undismissed, focused, hovered, onGone]);

  return (
    <RequestCard
      ref={card}
      sessionId={session.id}
      event={event}
      readOnly={readOnly}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget))
          cameFrom.current = relatedTarget;
        setFocused(true);
      }}
      onBlur={() => setFocused(false)}
    />
  );
});
