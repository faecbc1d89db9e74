import { parentOf, type Point } from "../dom.js";

/** An app's scroll to its newest content starts within this long of that content's arrival. */
const FOLLOW_MS = 300;
/** Scrolls this close together are one, as in smooth scrolling or a turn of the wheel. */
const CONTINUES_MS = 100;

interface Scroller extends Point {
  height: number;
  isAtEnd: boolean;
  resizedAt: number;
  wasAtEnd: boolean;
  scrolledAt: number;
  isFollowing: boolean;
}

/** How far a person has scrolled everything around an element, since the last frame. */
export type PlainScroll = (element: Element | null) => Point;

const NONE: Point = { x: 0, y: 0 };
const UNTOUCHED = {
  resizedAt: -Infinity,
  wasAtEnd: false,
  scrolledAt: -Infinity,
  isFollowing: false,
};

/**
 * Tells plain scrolling, which a person expects, from scrolling that a change of height has caused:
 * a page that has become too short, or a chat that follows its newest message.
 */
export class ScrollTracker {
  #scrollers = new WeakMap<Element, Scroller>();
  #inputAt = -Infinity;

  /** The person has turned the wheel, or dragged a finger. */
  noteInput = (): void => void (this.#inputAt = performance.now());

  /** Starts a frame. With `isOwn` the kit has just scrolled, so none of it is plain. */
  nextFrame(isOwn: boolean, onPlainScroll: () => void): PlainScroll {
    const totals = new Map<Element, Point>();
    const totalAround: PlainScroll = (element) => {
      if (!element) return NONE;
      const known = totals.get(element);
      if (known) return known;
      const heightBefore = this.#scrollers.get(element)?.height;
      const [outer, measured] = [totalAround(parentOf(element)), this.#measure(element)];
      const own = isOwn ? NONE : measured;
      // With a change of height, it is the browser keeping its place.
      const hasResized = this.#scrollers.get(element)?.height !== heightBefore;
      if ((own.x !== 0 || own.y !== 0) && !hasResized) onPlainScroll();
      const total = { x: outer.x + own.x, y: outer.y + own.y };
      totals.set(element, total);
      return total;
    };
    return totalAround;
  }

  #measure(element: Element): Point {
    const { scrollLeft: x, scrollTop: y, scrollHeight: height, clientHeight } = element;
    const now = performance.now();
    const isAtEnd = height - clientHeight - y < 2;
    const last = this.#scrollers.get(element) ?? { ...UNTOUCHED, x, y, height, isAtEnd };
    const next = { ...last, x, y, height, isAtEnd };
    this.#scrollers.set(element, next);

    const hasResized = height !== last.height;
    if (hasResized) {
      next.wasAtEnd = last.isAtEnd || (last.wasAtEnd && now - last.resizedAt < FOLLOW_MS);
      next.resizedAt = now;
    }
    if (y === last.y) return { x: x - last.x, y: 0 };

    next.scrolledAt = now;
    const isSmooth = now - last.scrolledAt < CONTINUES_MS;
    const followsResize =
      now - next.resizedAt < FOLLOW_MS && (next.wasAtEnd || isSmooth || (hasResized && isAtEnd));
    const isByPerson = now - this.#inputAt < FOLLOW_MS;
    next.isFollowing =
      y > last.y && !isByPerson && (followsResize || (isSmooth && last.isFollowing));
    const isClamped = y < last.y && height < last.height;
    return { x: x - last.x, y: next.isFollowing || isClamped ? 0 : y - last.y };
  }
}
