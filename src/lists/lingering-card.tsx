import { memo, useEffect, useRef, useState } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import { needsDismissal } from "../core/request/request-state.js";
import { useRequestState } from "../provider/use-store.js";
import { RequestCard } from "./request-card.js";

const LINGER_MS = 4000;

/** From a card that is about to go, focus passes to its neighbour, or else back to where it was. */
function passFocusOn(card: Element | null, cameFrom: EventTarget | null): void {
  const neighbours = [card?.nextElementSibling, card?.previousElementSibling];
  const next = neighbours.find((other) => other?.matches("[data-call-id]")) ?? cameFrom;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

interface LingeringCardProps {
  sessionId: string;
  controller: RequestController;
  readOnly: boolean | undefined;
  onGone: (controller: RequestController) => void;
}

/** A card in a list of waiting requests. Once it has ended, it stays only while it is of use. */
export const LingeringCard = /* @__PURE__ */ memo(function LingeringCard(
  props: LingeringCardProps,
) {
  const { sessionId, controller, readOnly, onGone } = props;
  const state = useRequestState(controller);
  const { status, hasEnded } = state;
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);

  const undismissed = needsDismissal(state);
  const wasUndismissed = useRef(false);
  const card = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<EventTarget>(null);

  useEffect(() => {
    if (!hasEnded) return undefined;
    const dismissed = wasUndismissed.current && !undismissed;
    wasUndismissed.current = undismissed;
    if (dismissed && focused) passFocusOn(card.current, cameFrom.current);
    // A superseded card makes way for the new request at once.
    if (dismissed || (status === "superseded" && !undismissed && !focused))
      return onGone(controller);
    if (undismissed || focused || hovered) return undefined;
    const timer = setTimeout(() => onGone(controller), LINGER_MS);
    return () => clearTimeout(timer);
  }, [controller, status, hasEnded, undismissed, focused, hovered, onGone]);

  return (
    <RequestCard
      ref={card}
      sessionId={sessionId}
      event={controller.event}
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
