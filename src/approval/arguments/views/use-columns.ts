import { useState, type RefObject } from "react";
import { useIsomorphicLayoutEffect } from "../../../provider/use-isomorphic-layout-effect.js";
import { USUAL_COLUMNS } from "../../../ui/text/lines.js";

/** The width of a monospaced character, as a share of the font's size. */
const CHARACTER_WIDTH = 0.6;
/** Widths are rounded, so that a scroll bar or a small resize does not fold anything again. */
const STEP = 8;

/** About how many characters fit across an element, up to the usual number. */
export function useColumns(ref: RefObject<HTMLElement | null>): number {
  const [columns, setColumns] = useState(USUAL_COLUMNS);
  useIsomorphicLayoutEffect(() => {
    const element = ref.current;
    const view = element?.ownerDocument.defaultView;
    if (!element || !view) return undefined;
    const measure = () => {
      if (element.clientWidth === 0) return;
      const fontSize = parseFloat(view.getComputedStyle(element).fontSize);
      const steps = Math.floor(element.clientWidth / (fontSize * CHARACTER_WIDTH) / STEP);
      setColumns(Math.min(USUAL_COLUMNS, Math.max(2, steps) * STEP));
    };
    measure();
    view.addEventListener("resize", measure);
    return () => view.removeEventListener("resize", measure);
  }, [ref]);
  return columns;
}
