import { useEffect, type KeyboardEvent as ReactKeyboardEvent, type RefObject } from "react";

/** A `form` attribute that names no form keeps a field out of any form around the card. */
export const NO_FORM = "sbk-no-form";

/** Safari ends a conversion before its keydown, which only the old `keyCode` then gives away. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Enter by itself, and not the one that ends an IME conversion. */
export function isPlainEnter(event: ReactKeyboardEvent): boolean {
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  return event.key === "Enter" && !isModified && !isComposing(event.nativeEvent);
}

/** A key handler that acts on Ctrl+Enter or Cmd+Enter. */
export function onShortcut(act: () => void) {
  return (event: ReactKeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    if (isComposing(event.nativeEvent) || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) act();
  };
}

/**
 * Keeps an Escape that belongs to the card from closing a dialog around it: one that cancels an IME
 * conversion, or one that `onEscape` takes. Dialogs listen on the document, so this listens above.
 */
export function useEscape(
  root: RefObject<HTMLElement | null>,
  enabled: boolean,
  onEscape: (() => void) | undefined,
): void {
  useEffect(() => {
    const card = root.current;
    const view = card?.ownerDocument.defaultView;
    if (!enabled || !card || !view) return undefined;

    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !event.composedPath().includes(card)) return;
      if (isComposing(event)) return event.stopPropagation();
      if (!onEscape) return;
      event.stopPropagation();
      event.preventDefault();
      onEscape();
    };
    view.addEventListener("keydown", onKeyDown, true);
    return () => view.removeEventListener("keydown", onKeyDown, true);
  }, [root, enabled, onEscape]);
}
