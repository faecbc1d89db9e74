import { useRef } from "react";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import { getActiveElement, hasLayout, visibilityOf } from "./dom.js";
import { reveal } from "./guard/page-observer.js";

/** One that is taller than the window may fill it, with its top, middle and bottom all outside. */
function isOutOfSight(element: Element): boolean {
  const fits = element.clientHeight < (element.ownerDocument.defaultView?.innerHeight ?? 0);
  return fits && visibilityOf(element) === 0;
}

/** For a button that its own press may remove: the fallback element then takes its focus. */
export function useFallbackFocus() {
  const fallbackRef = useRef<HTMLDivElement>(null);
  const pressed = useRef<HTMLElement>(undefined);
  useIsomorphicLayoutEffect(() => {
    const fallback = fallbackRef.current;
    if (!fallback || !pressed.current || pressed.current.isConnected) return;
    pressed.current = undefined;
    if (!getActiveElement(fallback)?.matches("body")) return;
    fallback.focus({ preventScroll: true });
    if (hasLayout(fallback) && isOutOfSight(fallback)) reveal(fallback);
  });
  return { fallbackRef, trackPress: (button: HTMLElement) => void (pressed.current = button) };
}
