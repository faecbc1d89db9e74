import { useRef, useState, type FocusEvent, type RefObject } from "react";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import { useKeyed } from "../provider/use-keyed.js";
import { getActiveElement, hasLayout, visibilityOf, WHOLLY_VISIBLE } from "../ui/dom.js";
import { reveal } from "../ui/guard/page-observer.js";

/** Where a card answers a press: its buttons, or the receipt that takes their place. */
function footerOf(card: HTMLElement): Element {
  return card.querySelector(".sbk-actions, .sbk-receipt") ?? card;
}

function isField(element: Element): element is HTMLTextAreaElement {
  return "setSelectionRange" in element;
}

/**
 * Keeps focus in a card whose buttons come and go, and never takes it from elsewhere. When a part of
 * `layout` changes under a person who is looking at the card, it scrolls what has changed into view.
 */
export function useCardFocus(
  root: RefObject<HTMLDivElement | null>,
  layout: readonly unknown[],
  isHoldingStill: boolean,
) {
  const hadFocus = useRef(false);
  const [move, setMove] = useState<{ to: string }>();

  useIsomorphicLayoutEffect(() => {
    const marked =
      move && root.current?.querySelector<HTMLElement>(`[data-sbk-focus="${move.to}"]`);
    // An app's component may have put its props on a wrapper.
    const target = marked?.querySelector<HTMLElement>("textarea") ?? marked;
    if (!target || !root.current) return;
    target.focus({ preventScroll: true });
    if (isField(target)) target.setSelectionRange(target.value.length, target.value.length);
    if (hasLayout(target)) reveal(footerOf(root.current), target);
  }, [root, move]);

  useIsomorphicLayoutEffect(() => {
    if (!root.current || !hadFocus.current) return;
    const active = getActiveElement(root.current);
    if (active?.matches("body, :disabled") ?? true) root.current.focus({ preventScroll: true });
  });

  // Measured while rendering, which is the last moment at which the card is still as it was.
  const before = useKeyed(layout, () => {
    const visibility = hadFocus.current && root.current ? visibilityOf(footerOf(root.current)) : 0;
    // Among other cards, one that is half scrolled away has been left behind.
    return { visibility, wasWatched: visibility >= (isHoldingStill ? WHOLLY_VISIBLE : 1) };
  });
  useIsomorphicLayoutEffect(() => {
    const footer = before.wasWatched && root.current && footerOf(root.current);
    if (footer && visibilityOf(footer) < before.visibility) reveal(footer);
  }, [root, before]);

  return {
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
