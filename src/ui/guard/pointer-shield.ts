import { contains, type Point } from "../dom.js";

/**
 * Takes a held control out of the hit test while a real pointer is over it. A press on it would be
 * rejected anyway, and this way a test driver such as Playwright sees that it cannot be pressed yet,
 * and tries again. Scripted events never raise the shield, so Testing Library does not meet it.
 */
export class PointerShield {
  #over: { control: HTMLElement; spot: Point } | undefined;
  #isRaised = false;

  /** The shielded control, if this spot is on it. Events there go to whatever is behind it. */
  controlAt(spot: Point): HTMLElement | undefined {
    const control = this.#isRaised ? this.#over?.control : undefined;
    return control && contains(control.getBoundingClientRect(), spot) ? control : undefined;
  }

  /** The pointer is at this spot, and `hit` is the control that the browser found there. */
  moveTo(spot: Point, hit: HTMLElement | undefined): void {
    const control = this.controlAt(spot) ?? hit;
    if (control !== this.#over?.control) this.lower();
    this.#over = control && { control, spot };
  }

  update(isHeld: (control: HTMLElement, spot: Point) => boolean): void {
    const over = this.#over;
    if (!over || !isHeld(over.control, over.spot)) return this.lower();
    if (!this.#isRaised) over.control.style.pointerEvents = "none";
    this.#isRaised = true;
  }

  lower(): void {
    if (this.#isRaised && this.#over) this.#over.control.style.pointerEvents = "";
    this.#isRaised = false;
  }
}
