import type { RequestController } from "../core/request/request-controller.js";
import { isOpen } from "../core/request/request-state.js";
import { Subscribable, type Store } from "../core/store.js";
import { listen } from "./dom.js";

/** How long the cards hold still after the person last did anything in one of them. */
const STILL_MS = 5000;
// Not `input`: a render before React has heard that event would put the field's old text back.
const ACTIVITY = ["pointermove", "pointerdown", "touchmove", "wheel", "keydown", "beforeinput"];

/**
 * Keeps the kit from moving things while a person works among several cards. Its snapshot says
 * whether they are holding still. It serves the whole page, since any card can push any other.
 */
class Stillness extends Subscribable implements Store<boolean> {
  /** When the kit itself last moved things, as `performance.now()` gives it. */
  lastMoveAt = -Infinity;
  #cardCount = 0;
  #waiting = new Set<{ controller: RequestController }>();
  #heldCards = new Set<() => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  getSnapshot = (): boolean => this.#timer !== undefined;

  /** Counts a card as on the page, until the returned function is called. */
  addCard(): () => void {
    this.#cardCount++;
    return () => {
      this.noteChange();
      if (--this.#cardCount === 0) this.lastMoveAt = -Infinity;
    };
  }

  /** Counts a card as waiting, until its request ends or the returned function is called. */
  addWaiting(controller: RequestController): () => void {
    const card = { controller };
    this.#waiting.add(card);
    return () => {
      this.#waiting.delete(card);
      if (this.#waiting.size === 0 && this.#cardCount === 0) this.#end();
    };
  }

  /** Whether a card on the page is waiting, other than those of the request with this key. */
  isAnyWaiting(exceptKey?: string): boolean {
    for (const card of this.#waiting) {
      // Requests that end together have all ended before the first of their cards renders.
      if (!isOpen(card.controller.getSnapshot().status)) this.#waiting.delete(card);
      else if (card.controller.key !== exceptKey) return true;
    }
    return false;
  }

  /** The person is at work among the cards, or is scrolling towards one. */
  noteActivity = (): void => {
    if (this.getSnapshot() || this.isAnyWaiting()) this.#restart();
  };

  /** Notes when the person moves a pointer, touches or types in an element. Returns the way to stop. */
  watch(element: HTMLElement): () => void {
    return listen(element, Object.fromEntries(ACTIVITY.map((type) => [type, this.noteActivity])));
  }

  /** A card has changed its size, or left. */
  noteChange(): void {
    this.lastMoveAt = performance.now();
    if (this.#heldCards.size === 0 && !this.isAnyWaiting()) this.#end();
  }

  /** A card keeps its size from now until `onRelease` is called, or the returned function is. */
  hold(onRelease: () => void): () => void {
    this.#heldCards.add(onRelease);
    if (!this.getSnapshot()) this.#restart();
    return () => void this.#heldCards.delete(onRelease);
  }

  #restart(): void {
    const wasStill = this.getSnapshot();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(), STILL_MS);
    if (!wasStill) this.notify();
  }

  #end(): void {
    if (!this.getSnapshot()) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const onRelease of this.#heldCards) onRelease();
    this.notify();
  }
}

export const stillness = /* @__PURE__ */ new Stillness();
