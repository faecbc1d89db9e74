import { useRef, useState, type FocusEvent } from "react";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import { getActiveElement } from "../ui/focus.js";

/** Keeps focus in a card whose buttons come and go. It never takes focus from elsewhere. */
export function useCardFocus() {
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  const [move, setMove] = useState<{ to: string }>();

  useIsomorphicLayoutEffect(() => {
    if (move) root.current?.querySelector<HTMLElement>(`[data-sbk-focus="${move.to}"]`)?.focus();
  }, [move]);

  useIsomorphicLayoutEffect(() => {
    if (!root.current || !hadFocus.current) return;
    const active = getActiveElement(root.current);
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
      onBlur: ({ target }: FocusEvent) =>
        void (hadFocus.current = getActiveElement(target) === target),
    },
  };
}
