import { clampTo, isElement, visibilityOf, WHOLLY_VISIBLE, type Point } from "../dom.js";
import type { GuardedButton } from "./guarded-button.js";
import { Motion } from "./motion.js";
import { repeatHeldUntil, type PointerPress } from "./pointer-press.js";
import type { PlainScroll } from "./scroll-tracker.js";

/** What a press in a card can act on. */
const CONTROLS = "button, label, input, select, summary";

/** Why a press was ignored as accidental. Each value is a message key. */
export type RejectedPress = "justMoved" | "tooSoon";

/** The control that an event's target is part of. A radio and its label are one control. */
export function controlOf(target: EventTarget | null | undefined): HTMLElement | undefined {
  if (!isElement(target)) return undefined;
  return target.closest("label") ?? target.closest<HTMLElement>(CONTROLS) ?? undefined;
}

/** Where one card's controls are and have been, and so until when each is held. */
export class CardControls {
  root: HTMLElement | undefined;
  /** The buttons that have the kit's props. Any other goes by the moves of the whole card. */
  readonly buttons = new Map<HTMLElement, GuardedButton>();
  #rootMotion = new Motion();

  /** An element that says which window the card is in. */
  get anchor(): HTMLElement | undefined {
    return this.root ?? this.buttons.keys().next().value;
  }

  /** Measures them again, and says whether any is somewhere else on screen, or is new. */
  measure(plainScroll: PlainScroll, mouse: Point | undefined): boolean {
    let hasChanged = this.root !== undefined && this.#rootMotion.measure(this.root, plainScroll);
    for (const [element, button] of this.buttons) {
      const isNew = !button.motion.box;
      if (!element.isConnected) this.buttons.delete(element);
      else if (button.measure(element, plainScroll, mouse) || isNew) hasChanged = true;
    }
    return hasChanged;
  }

  isFar(viewHeight: number): boolean {
    return this.#rootMotion.isFar(viewHeight);
  }

  /** Until when a pointer's press on this spot of a control is rejected, for each reason. */
  holdsAt(
    control: HTMLElement,
    spot: Point,
    { previous, mouse }: { previous: PointerPress | undefined; mouse: Point | undefined },
  ): Record<RejectedPress, number> {
    const button = this.buttons.get(control);
    const motion = button?.motion ?? (control.matches("button") ? this.#rootMotion : undefined);
    const box = motion && (button?.motion.box ?? control.getBoundingClientRect());
    const moved = box ? motion.heldUntil(box, clampTo(box, spot)) : -Infinity;
    return {
      justMoved: Math.max(moved, button?.underMouseUntil(mouse) ?? -Infinity),
      tooSoon: Math.max(button?.tooSoonUntil ?? -Infinity, repeatHeldUntil(previous, control)),
    };
  }

  /** Whether a press has missed a button that was on its spot a moment ago. */
  isMissedBy(press: PointerPress): boolean {
    return [...this.buttons.values()].some(({ motion }) => motion.wasAt(press, press.at));
  }

  /** The elements around its buttons, in which a rejected press is explained. */
  get rows(): HTMLElement[] {
    return [...this.buttons.keys()].flatMap(({ parentElement }) => parentElement ?? []);
  }

  /** Whether the person can see the row of buttons, and so what is said in it. */
  isInView(): boolean {
    return this.rows.some((row) => visibilityOf(row) === WHOLLY_VISIBLE);
  }
}
