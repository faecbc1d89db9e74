import { contains, distance, type Point } from "../dom.js";
import { Motion } from "./motion.js";
import type { PlainScroll } from "./scroll-tracker.js";
import { holdFromNow, isOwnMove } from "./timing.js";

/** A mouse that has gone further than this is no longer lying still. */
const STILL_MOUSE_PX = 4;

/** The buttons of a card that send, or lead to sending or away from it. */
export type ButtonName = "allow" | "submit" | "opener" | "confirm" | "back";

/** What the guard knows about one button. */
export class GuardedButton {
  readonly name: ButtonName;
  readonly motion = new Motion();
  /** It has just appeared, or its window has just come to the front. */
  tooSoonUntil: number;
  /** The person has moved focus to it since then, so a key press is meant for it. */
  isFocusedSince = false;
  #underMouse: { spot: Point; until: number; isByKit: boolean } | undefined;

  constructor(name: ButtonName, tooSoonUntil: number) {
    this.name = name;
    this.tooSoonUntil = tooSoonUntil;
  }

  holdUntil(time: number): void {
    this.tooSoonUntil = Math.max(this.tooSoonUntil, time);
    this.isFocusedSince = false;
  }

  /** Measures the button again, and says whether it is somewhere else on screen. */
  measure(element: Element, plainScroll: PlainScroll, mouse: Point | undefined): boolean {
    const before = this.motion.box;
    if (!this.motion.measure(element, plainScroll)) return false;
    const { box } = this.motion;
    // Even plain scrolling counts here: the person has not pointed at this call.
    if (
      this.name === "allow" &&
      mouse &&
      before &&
      box &&
      contains(box, mouse) &&
      !contains(before, mouse)
    ) {
      this.#underMouse = { spot: mouse, until: holdFromNow(), isByKit: isOwnMove() };
    }
    return true;
  }

  /** Until when it is held for having slid under a mouse that is still there. */
  underMouseUntil(mouse: Point | undefined): number {
    const under = this.#underMouse;
    return under && mouse && distance(under.spot, mouse) <= STILL_MOUSE_PX
      ? under.until
      : -Infinity;
  }

  /**
   * Whether the kit has put it under a mouse that has not moved since, however long ago: the person
   * may have looked away. This is true once, since the rejected press tells them.
   */
  takeUnnoticedMove(mouse: Point | undefined): boolean {
    const under = this.#underMouse;
    if (!under?.isByKit || under.spot !== mouse) return false;
    under.isByKit = false;
    return true;
  }

  /** Until when a key press is rejected. A move never counts, since focus moves with the button. */
  keyHeldUntil(): number {
    return this.isFocusedSince && this.name !== "allow" ? -Infinity : this.tooSoonUntil;
  }
}
