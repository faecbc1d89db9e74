import { startTransition, useRef, useState } from "react";
import { useIsomorphicLayoutEffect } from "../../provider/use-isomorphic-layout-effect.js";
import { getActiveElement, hasLayout, scrollAround } from "../dom.js";
import type { Range } from "../range.js";
import { rememberedState } from "../use-remembered.js";

/** Unfolding more than this folds the oldest parts again, so what is drawn stays bounded. */
const MOST_LINES = 600;

/** A part that a person has unfolded, and the edge of it that they read on from. */
export interface Unfolded extends Range {
  edge: "top" | "bottom";
  /** It is at most this tall. */
  lines: number;
}

/** An unfolding, with where its fold was and what had focus, or else a folding. */
type Press = { edge: Unfolded["edge"]; y: number; focused: Element | null } | { edge?: never };

function keepNewest(parts: Unfolded[]): Unfolded[] {
  const lines = parts.reduce((total, part) => total + part.lines, 0);
  return lines > MOST_LINES ? keepNewest(parts.slice(1)) : parts;
}

const useUnfoldedParts = /* @__PURE__ */ rememberedState<readonly Unfolded[]>([]);

/** The parts of one sequence that a person has unfolded. Each takes the place of its fold, and its focus. */
export function useUnfolding(owner: object | undefined) {
  const [parts, setParts] = useUnfoldedParts(owner);
  const [press, setPress] = useState<Press>();
  const target = useRef<HTMLElement | null>(null);

  useIsomorphicLayoutEffect(() => {
    const element = target.current;
    if (!press || !element) return;
    if (!press.edge) return element.focus();
    // The person may have gone to another control while the part was rendered.
    const focused = getActiveElement(element);
    if (focused === press.focused || focused?.matches("body"))
      element.focus({ preventScroll: true });
    if (hasLayout(element)) {
      scrollAround(element, element.getBoundingClientRect()[press.edge] - press.y);
    }
  }, [press]);

  return {
    parts,
    /** For the newest part or, with none, for the button that unfolds the first. */
    setTarget: (element: HTMLElement | null) => void (target.current = element),
    unfold: (part: Unfolded, fold: Element) => {
      const [y, focused] = [fold.getBoundingClientRect()[part.edge], getActiveElement(fold)];
      // Hundreds of rows are then rendered in short tasks.
      startTransition(() => {
        setParts(keepNewest([...parts, part]));
        setPress({ edge: part.edge, y, focused });
      });
    },
    foldAll: () => {
      setParts([]);
      setPress({});
    },
  };
}
