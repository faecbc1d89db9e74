import { hasLayout, isElement, listen } from "../../ui/dom.js";
import { isSameSpot, type PointerPress } from "../../ui/guard/pointer-press.js";
import { timeOf } from "../../ui/guard/timing.js";

/**
 * When narrow, the rows and the card take each other's place. This keeps the second half of a double
 * press from hitting the pane that the first brought up. Returns the way to stop.
 */
export function ignoreRepeatedPress(frame: HTMLElement): () => void {
  let last: PointerPress | undefined;
  return listen(frame, {
    click(event) {
      const { isTrusted, detail, target, clientX: x, clientY: y } = event;
      // A card's own guard speaks for the buttons that send.
      if (!isTrusted || detail === 0 || !isElement(target) || target.closest(".sbk-actions"))
        return;
      const at = timeOf(event, frame.ownerDocument.defaultView ?? window);
      const isRepeat = last && isSameSpot(last, { x, y }, at) && !hasLayout(last.target);
      const pane = target.closest(".sbk-split > *");
      last = pane && !isRepeat ? { x, y, at, target: pane } : undefined;
      if (!isRepeat) return;
      event.preventDefault();
      event.stopPropagation();
    },
  });
}
