import { useRef } from "react";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";

/** What has focus in the element's document or shadow root. */
export function getActiveElement(element: Element): Element | null {
  const root = element.getRootNode();
  const active = root instanceof ShadowRoot ? root.activeElement : null;
  return active ?? element.ownerDocument.activeElement;
}

/** For a button that its own press may remove: the fallback element then takes its focus. */
export function useFallbackFocus() {
  const fallbackRef = useRef<HTMLDivElement>(null);
  const pressed = useRef<HTMLElement>(undefined);
  useIsomorphicLayoutEffect(() => {
    if (!fallbackRef.current || !pressed.current || pressed.current.isConnected) return;
    pressed.current = undefined;
    if (getActiveElement(fallbackRef.current)?.matches("body"))
      fallbackRef.current.focus({ preventScroll: true });
  });
  return { fallbackRef, trackPress: (button: HTMLElement) => void (pressed.current = button) };
}
