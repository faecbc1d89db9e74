import { useEffect, useState, type RefObject } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import { isOpen, type RequestState } from "../core/request/request-state.js";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import { useKeyed } from "../provider/use-keyed.js";
import { stillness } from "../ui/stillness.js";

interface Hold {
  key: string;
  open: boolean;
  /** The height to keep, as CSS. */
  height?: string | undefined;
}

/** Holds the page still while `active`, and is true until the page lets go. Each `hold` holds once. */
function useIsHolding(hold: object, active: boolean): boolean {
  const [released, setReleased] = useState<object>();
  const isHolding = active && released !== hold;
  useIsomorphicLayoutEffect(
    () => (isHolding ? stillness.hold(() => setReleased(hold)) : undefined),
    [hold, isHolding],
  );
  return isHolding;
}

/**
 * Keeps a card from pushing the others about. While another request waits, one that settles keeps
 * its height, and a failure to send takes no room of its own, until the person pauses.
 */
export function useHoldStill(
  controller: RequestController,
  state: RequestState,
  root: RefObject<HTMLElement | null>,
) {
  const { key } = controller;
  const { failure, notice, unsent, isReasonOpen } = state;
  const open = isOpen(state.status);

  // Measured while rendering, which is the last moment at which the card is still as it was.
  const hold = useKeyed<Hold>([key, open], (previous) => {
    const hasSettled = previous?.key === key && previous.open && !open;
    const card = hasSettled && stillness.isAnyWaiting(key) ? root.current : null;
    const height = card?.ownerDocument.defaultView?.getComputedStyle(card).height;
    // React removes the buttons before it sets `style`. Removing the focused one lays the page out,
    // and a page that is too short for that moment scrolls.
    if (height) card?.style.setProperty("min-block-size", height);
    return { key, open, height };
  });
  const held = useIsHolding(hold, hold.height !== undefined);

  const alert = useKeyed([failure], () => ({
    isReasonOpen,
    isBrief: !!failure && stillness.isAnyWaiting(key),
  }));
  const [expanded, setExpanded] = useState<object>();
  const isAlertBrief = useIsHolding(
    alert,
    alert.isBrief && expanded !== alert && isReasonOpen === alert.isReasonOpen,
  );

  useIsomorphicLayoutEffect(
    () => (open ? stillness.addWaiting(controller) : undefined),
    [controller, open, failure],
  );
  useIsomorphicLayoutEffect(() => stillness.addCard(), [key]);
  // Each of these changes the card's height, once it is showing.
  const size = [open, held, failure, isAlertBrief, notice, unsent];
  const hasResized = useKeyed<{ isFirst: boolean }>(size, (previous) => ({ isFirst: !previous }));
  useIsomorphicLayoutEffect(() => {
    if (!hasResized.isFirst && !held && !isAlertBrief) stillness.noteChange();
  }, [hasResized]);

  useEffect(() => (root.current ? stillness.watch(root.current) : undefined), [root, open]);

  return {
    held,
    style: held ? { minBlockSize: hold.height } : undefined,
    expandAlert: isAlertBrief ? () => setExpanded(alert) : undefined,
  };
}
