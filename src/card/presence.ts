import { useEffect, type RefObject } from "react";
import { StoreMap } from "../core/store.js";
import { isElement, listen } from "../ui/dom.js";

/** How a person is at a card. A list keeps a receipt for as long as they are. */
export interface Presence {
  isHovered: boolean;
  isFocused: boolean;
  /** A click leaves focus behind too, but only someone on the keyboard is still there. */
  usesPointer: boolean;
  /** Moves focus out of the card, which is about to go: to a neighbour or, if asked, back to where it was. */
  passFocusOn: (mayGoBack: boolean) => void;
}

/** By request key. Cards report it themselves, so that it holds for any list and any look. */
export const presences = /* @__PURE__ */ new StoreMap<Presence>();

/** The card after this one, or else the one before it. */
function neighbourOf(card: HTMLElement): HTMLElement | undefined {
  const list = card.closest(".sbk-list") ?? card.parentElement;
  const cards = [...(list?.querySelectorAll<HTMLElement>("[data-call-id]") ?? [])];
  return cards[cards.indexOf(card) + 1] ?? cards[cards.indexOf(card) - 1];
}

export function usePresence(key: string, root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const card = root.current;
    if (!card) return undefined;
    let cameFrom: HTMLElement | undefined;
    let presence: Presence = {
      isHovered: false,
      isFocused: false,
      usesPointer: false,
      passFocusOn: (mayGoBack) =>
        (neighbourOf(card) ?? (mayGoBack ? cameFrom : undefined))?.focus({ preventScroll: true }),
    };
    const report = (change: Partial<Presence>) =>
      presences.set(key, (presence = { ...presence, ...change }));
    // Native, since React misses the leave when the element under the pointer has been removed.
    const stopListening = listen(card, {
      pointerenter: ({ target }) => target === card && report({ isHovered: true }),
      pointerleave: ({ target }) => target === card && report({ isHovered: false }),
      pointerdown: () => report({ usesPointer: true }),
      keyup: () => presence.usesPointer && report({ usesPointer: false }),
      focusin({ relatedTarget }) {
        if (isElement(relatedTarget) && !card.contains(relatedTarget)) cameFrom = relatedTarget;
        report({ isFocused: true });
      },
      focusout: () => report({ isFocused: false }),
    });
    return () => {
      stopListening();
      if (presences.values.get(key) === presence) presences.set(key, undefined);
    };
  }, [key, root]);
}
