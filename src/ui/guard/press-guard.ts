import type { KeyboardEvent, PointerEvent } from "react";
import { Subscribable } from "../../core/store.js";
import { lastPointerMove, watchPage, watchTreeOf, type PageWatcher } from "./page-observer.js";

/** Too short to have read a call in, and long enough for a press that was meant for something else. */
const HOLD_MS = 500;
/** A pointer this far inside the button's box did not just cross its edge, rounded corners included. */
const EDGE_PX = 4;

/** The event of a press: a click, or whatever else a custom look allows with. */
export interface Press {
  isTrusted: boolean;
  timeStamp: number;
}

/** Where an element is on screen, and where in the layout, which scrolling does not change. */
function placeOf(element: HTMLElement) {
  const { left, top } = element.getBoundingClientRect();
  let [x, y] = [0, 0];
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return { screen: `${Math.round(left)} ${Math.round(top)}`, layout: `${x} ${y}` };
}

/** Turns down a real press on Allow that comes too soon after the button arrived where it is. */
export class PressGuard extends Subscribable implements PageWatcher {
  #held = true;
  #until = Infinity;
  #active = false;
  #release: ReturnType<typeof setTimeout> | undefined;
  #entry: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;
  #pressedAt: number | undefined;
  #button: HTMLElement | undefined;
  #place: ReturnType<typeof placeOf> | undefined;

  getSnapshot = (): boolean => this.#held;

  /** Guards from now until the returned function is called. */
  start(): () => void {
    const stopWatching = watchPage(this);
    this.#active = true;
    this.#appear();
    return () => {
      stopWatching();
      this.#active = false;
      clearTimeout(this.#release);
      clearTimeout(this.#entry?.timer);
    };
  }

  hold(): void {
    if (!this.#active) return;
    this.#until = performance.now() + HOLD_MS;
    clearTimeout(this.#release);
    this.#release = setTimeout(() => this.#show(false), HOLD_MS);
    this.#show(true);
  }

  checkMoved(): void {
    const [was, now] = [this.#place, this.#button && placeOf(this.#button)];
    this.#place = now;
    // One alone is the person scrolling, or the browser holding the view still for them.
    if (was && now && was.screen !== now.screen && was.layout !== now.layout) this.hold();
  }

  /** Scripted presses pass: they are an app's own doing, or its tests'. */
  accepts(press: Press | undefined): boolean {
    const startedAt = this.#pressedAt ?? Infinity;
    this.#pressedAt = undefined;
    if (press && !press.isTrusted) return true;
    this.checkMoved();
    // The times of the events themselves count: a busy page may handle them much later.
    return Math.min(startedAt, press?.timeStamp ?? performance.now()) >= this.#until;
  }

  readonly buttonProps = {
    ref: (button: HTMLElement | null): void => {
      if (!button || button === this.#button) return;
      this.#button = button;
      this.#appear();
    },
    onPointerEnter: (event: PointerEvent<HTMLElement>): void => {
      if (!event.isTrusted || event.pointerType === "touch") return;
      const last = lastPointerMove();
      const { left, right, top, bottom } = event.currentTarget.getBoundingClientRect();
      const [x, y] = [last?.clientX ?? NaN, last?.clientY ?? NaN];
      if (Math.min(x - left, right - x, y - top, bottom - y) > EDGE_PX) return this.hold();
      // A pointer that has moved here says so at once. If it does not, the button came to it.
      clearTimeout(this.#entry?.timer);
      this.#entry = { at: event.timeStamp, timer: setTimeout(() => this.#checkEntry()) };
    },
    onPointerDown: (event: PointerEvent): void => {
      this.#checkEntry();
      this.#pressedAt = event.timeStamp;
    },
    onKeyDown: (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      if (event.repeat || event.ctrlKey || event.metaKey) event.preventDefault();
      else this.#pressedAt = event.timeStamp;
    },
  };

  #appear(): void {
    // Measured at the next frame, together with every other card's.
    this.#place = undefined;
    if (this.#button) watchTreeOf(this.#button);
    this.hold();
  }

  #checkEntry(): void {
    if (this.#entry && (lastPointerMove()?.timeStamp ?? -1) < this.#entry.at) this.hold();
    this.#entry = undefined;
  }

  #show(held: boolean): void {
    this.#held = held;
    this.notify();
  }
}
