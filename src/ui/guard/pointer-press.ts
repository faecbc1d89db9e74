import { contains, distance, type Point } from "../dom.js";
import { DOUBLE_PRESS_MS, OWN_HOLD_MS } from "./timing.js";

/** A finger that comes down twice lands within this distance. */
const SAME_SPOT_PX = 24;

/** A real press of a mouse, a finger or a pen. */
export interface PointerPress extends Point {
  at: number;
  target: Element;
  /** The press just before it, if that was on the same spot. */
  previous?: PointerPress | undefined;
  isInCard?: boolean;
  /** It began on a control that was held, and so cannot reach it. */
  isShielded?: boolean;
  /** A button was on its spot a moment ago. */
  hasMissed?: boolean;
  /** Set once the guard has decided. */
  isRejected?: boolean;
}

export function isSameSpot(press: PointerPress, spot: Point, time: number): boolean {
  return time < press.at + DOUBLE_PRESS_MS && distance(press, spot) < SAME_SPOT_PX;
}

/**
 * Until when a press on this element only repeats the first one on its spot: that one was rejected,
 * or it hit something else, whose place the element has taken.
 */
export function repeatHeldUntil(first: PointerPress | undefined, element: Element): number {
  if (!first) return -Infinity;
  // A third press counts, or else someone who keeps pressing would never get through.
  if (element.contains(first.target)) {
    return first.isRejected && !first.previous?.isRejected ? first.at + OWN_HOLD_MS : -Infinity;
  }
  const isUnder = (each: Element) => contains(each.getBoundingClientRect(), first);
  return isUnder(element) || !isUnder(first.target) ? first.at + DOUBLE_PRESS_MS : -Infinity;
}
