import { contains, parentOf, type Point } from "../dom.js";
import type { PlainScroll } from "./scroll-tracker.js";
import { DOUBLE_PRESS_MS, holdFromNow } from "./timing.js";

/** Rounding, and the very edge of a button. */
const TOLERANCE_PX = 2;
/** A button that has been moving for this long, as in a streaming chat, is being followed by eye. */
const DRIFT_AFTER_MS = 1000;
/** How far a drifting button may have gone. It is less than from one card's buttons to the next's. */
const DRIFT_PX = 60;
/** Enough for a press that is held down for seconds. */
const HISTORY_MS = 5000;

interface Move extends Point {
  at: number;
  heldUntil: number;
  /** It ended where nobody could be aiming at it. */
  isOffScreen: boolean;
}

/** The smaller of two distances, or zero if they are in opposite directions. */
function shared(a: number, b: number): number {
  return a * b > 0 ? Math.sign(a) * Math.min(Math.abs(a), Math.abs(b)) : 0;
}

/** The recent moves of one element on screen, leaving out plain scrolling. */
export class Motion {
  /** Where it was when last measured. */
  box: DOMRect | undefined;
  /** Newest first. */
  #moves: Move[] = [];
  #movingSince = 0;
  #scroll: Point = { x: 0, y: 0 };

  /** Measures the element again, and says whether it is somewhere else on screen. */
  measure(element: Element, plainScroll: PlainScroll): boolean {
    const [last, box] = [this.box, element.getBoundingClientRect()];
    const scroll = plainScroll(parentOf(element));
    const scrolled = { x: scroll.x - this.#scroll.x, y: scroll.y - this.#scroll.y };
    this.box = box;
    this.#scroll = scroll;
    if (!last) return false;

    // Both edges must have moved: an element that has only grown is still where it was.
    const dx = shared(box.left - last.left, box.right - last.right);
    const dy = shared(box.top - last.top, box.bottom - last.bottom);
    const shift = { x: shared(dx, dx + scrolled.x), y: shared(dy, dy + scrolled.y) };
    if (Math.hypot(shift.x, shift.y) >= 1) {
      const viewHeight = element.ownerDocument.defaultView?.innerHeight ?? 0;
      this.#add(shift, box.bottom < 0 || box.top > viewHeight);
    }
    return dx !== 0 || dy !== 0;
  }

  /** Whether it was more than a screen away from the screen, when last measured. */
  isFar(viewHeight: number): boolean {
    return !!this.box && (this.box.bottom < -viewHeight || this.box.top > 2 * viewHeight);
  }

  /** Until when a press on this spot is rejected, because the spot was outside the box before a move. */
  heldUntil(box: DOMRect, spot: Point): number {
    const isDrifting = (this.#moves[0]?.at ?? 0) - this.#movingSince >= DRIFT_AFTER_MS;
    for (const [move, before] of this.#rewind(spot)) {
      if (move.isOffScreen) break;
      if (!contains(box, before, isDrifting ? DRIFT_PX : TOLERANCE_PX)) return move.heldUntil;
    }
    return -Infinity;
  }

  /** Whether the element was at this spot before a move that is still recent at this time. */
  wasAt(spot: Point, time: number): boolean {
    const { box } = this;
    if (!box || contains(box, spot)) return false;
    return [...this.#rewind(spot)].some(
      ([move, before]) => time < move.at + DOUBLE_PRESS_MS && contains(box, before),
    );
  }

  /** Each move, with the part of the element, as it is now, that was at the spot before that move. */
  *#rewind({ x, y }: Point): Generator<[Move, Point]> {
    for (const move of this.#moves) {
      x += move.x;
      y += move.y;
      yield [move, { x, y }];
    }
  }

  #add(shift: Point, isOffScreen: boolean): void {
    const at = performance.now();
    if (at > (this.#moves[0]?.heldUntil ?? -Infinity)) this.#movingSince = at;
    const recent = this.#moves.filter((move) => at - move.at < HISTORY_MS);
    this.#moves = [{ ...shift, at, heldUntil: holdFromNow(), isOffScreen }, ...recent];
  }
}
