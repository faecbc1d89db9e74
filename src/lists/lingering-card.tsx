import { memo, useEffect, useRef, useState } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import { needsDismissal } from "../core/request/request-state.js";
import { useRequestState, useStore } from "../provider/use-store.js";
import { isElement, listen } from "../ui/dom.js";
import { stillness } from "../ui/stillness.js";
import { RequestCard } from "./request-card.js";

const LINGER_MS = 4000;

/** From a card that is about to go, focus passes to its neighbour, or else back to where it was. */
function passFocusOn(card: Element | null, cameFrom: EventTarget | null): void {
  const neighbours = [card?.nextElementSibling, card?.previousElementSibling];
  const next = neighbours.find((other) => other?.matches("[data-call-id]")) ?? cameFrom;
  if (isElement(next)) next.focus({ preventScroll: true });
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
  const isStill = useStore(hasEnded ? stillness : undefined, false);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  // A click leaves focus behind too, but only someone on the keyboard is still there.
  const [usesPointer, setUsesPointer] = useState(false);

  const undismissed = needsDismissal(state);
  const wasUndismissed = useRef(false);
  const card = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<EventTarget>(null);

  // Native, since React misses the leave when the element under the pointer has been removed.
  useEffect(() => {
    const onCrossing = ({ type, target }: Event) =>
      target === card.current && setHovered(type === "pointerenter");
    return card.current
      ? listen(card.current, { pointerenter: onCrossing, pointerleave: onCrossing })
      : undefined;
  }, []);

  useEffect(() => {
    if (!hasEnded) return undefined;
    const dismissed = wasUndismissed.current && !undismissed;
    wasUndismissed.current = undismissed;
    const leave = () => {
      if (focused) passFocusOn(card.current, dismissed ? cameFrom.current : null);
      onGone(controller);
    };
    // A superseded card makes way for the new request at once.
    if (dismissed || (status === "superseded" && !undismissed && !focused)) return leave();
    if (undismissed || hovered || isStill || (focused && !usesPointer)) return undefined;
    const timer = setTimeout(leave, LINGER_MS);
    return () => clearTimeout(timer);
  }, [controller, status, hasEnded, undismissed, focused, usesPointer, hovered, isStill, onGone]);

  return (
    <RequestCard
      ref={card}
      sessionId={sessionId}
      event={controller.event}
      readOnly={readOnly}
      onPointerDown={() => setUsesPointer(true)}
      onKeyUp={() => setUsesPointer(false)}
      onFocus={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget))
          cameFrom.current = relatedTarget;
        setFocused(true);
      }}
      onBlur={() => setFocused(false)}
    />
  );
});
