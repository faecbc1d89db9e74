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
  /** All of its plain scrolling so far. */
  plain: Point;
}

/** How far a person has scrolled everything around an element, in all. */
export type PlainScroll = (element: Element | null) => Point;

const NONE: Point = { x: 0, y: 0 };
const sum = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const UNTOUCHED = {
  resizedAt: -Infinity,
  wasAtEnd: false,
  scrolledAt: -Infinity,
  isFollowing: false,
  plain: NONE,
};

/**
 * Tells plain scrolling, which a person expects, from scrolling that a change of height has caused:
 * a page that has become too short, or a chat that follows its newest message.
 */
export class ScrollTracker {
  #scrollers = new WeakMap<Element, Scroller>();
  #inputAt = -Infinity;

  /** The person has turned the wheel, or dragged a finger. */
  noteInput(): void {
    this.#inputAt = performance.now();
  }

  /** Starts a frame. With `isOwn` the kit has just scrolled, so none of it is plain. */
  nextFrame(isOwn: boolean, onPlainScroll: () => void): PlainScroll {
    const totals = new Map<Element, Point>();
    const totalAround: PlainScroll = (element) => {
      if (!element) return NONE;
      const known = totals.get(element);
      if (known) return known;
      const outer = totalAround(parentOf(element));
      const total = sum(outer, this.#measure(element, isOwn, onPlainScroll));
      totals.set(element, total);
      return total;
    };
    return totalAround;
  }

  #measure(element: Element, isOwn: boolean, onPlainScroll: () => void): Point {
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
    if (y !== last.y) {
      next.scrolledAt = now;
      const isSmooth = now - last.scrolledAt < CONTINUES_MS;
      const followsResize =
        now - next.resizedAt < FOLLOW_MS && (next.wasAtEnd || isSmooth || (hasResized && isAtEnd));
      const isByPerson = now - this.#inputAt < FOLLOW_MS;
      next.isFollowing =
        y > last.y && !isByPerson && (followsResize || (isSmooth && last.isFollowing));
    }

    const isClamped = y < last.y && height < last.height;
    const step = { x: x - last.x, y: next.isFollowing || isClamped ? 0 : y - last.y };
    if (isOwn || (step.x === 0 && step.y === 0)) return last.plain;
    // With a change of height, it is the browser keeping its place.
    if (!hasResized) onPlainScroll();
    return (next.plain = sum(last.plain, step));
  }
}
