import { useEffect, useLayoutEffect, useRef, useState, type FocusEvent } from "react";

/** `useLayoutEffect`, without the warning that React 18 gives on a server. */
export const useBeforePaint = typeof document === "undefined" ? useEffect : useLayoutEffect;

/** What has focus in the element's document or shadow root. */
function focusedNear(element: Element): Element | null {
  const root = element.getRootNode();
  const active = root instanceof ShadowRoot ? root.activeElement : null;
  return active ?? element.ownerDocument.activeElement;
}

/** For a button that its own press may remove: `heir` then takes the focus that it would drop. */
export function useFocusHeir() {
  const heir = useRef<HTMLDivElement>(null);
  const pressed = useRef<HTMLElement>(undefined);
  useBeforePaint(() => {
    if (!heir.current || !pressed.current || pressed.current.isConnected) return;
    pressed.current = undefined;
    if (focusedNear(heir.current)?.matches("body")) heir.current.focus({ preventScroll: true });
  });
  return { heir, notePress: (button: HTMLElement) => void (pressed.current = button) };
}

/** Keeps focus in a card whose buttons come and go. It never takes focus from elsewhere. */
export function useCardFocus() {
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  const [move, setMove] = useState<{ to: string }>();

  useBeforePaint(() => {
    if (move) root.current?.querySelector<HTMLElement>(`[data-sbk-focus="${move.to}"]`)?.focus();
  }, [move]);

  useBeforePaint(() => {
    if (!root.current || !hadFocus.current) return;
    const active = focusedNear(root.current);
    if (active?.matches("body, :disabled") ?? true) root.current.focus({ preventScroll: true });
  });

  return {
    root,
    moveTo: (to: string) => setMove({ to }),
    rootProps: {
      ref: root,
      tabIndex: -1,
      onFocus: () => void (hadFocus.current = true),
      // A window that loses focus blurs the element, but leaves it the active one.
      onBlur: ({ target }: FocusEvent) => void (hadFocus.current = focusedNear(target) === target),
    },
  };
}
