import { Subscribable, type Store } from "../../core/store.js";
import { centerOf, listen, type Point } from "../dom.js";
import { CardControls, controlOf, type RejectedPress } from "./card-controls.js";
import { GuardedButton, type ButtonName } from "./guarded-button.js";
import { getPageObserver, reveal, type PageObserver, type PageWatcher } from "./page-observer.js";
import { isSameSpot, type PointerPress } from "./pointer-press.js";
import { PointerShield } from "./pointer-shield.js";
import type { PlainScroll } from "./scroll-tracker.js";
import { holdFromNow, timeOf } from "./timing.js";

/** A button that appears this soon after a press in its card has been asked for, and is expected. */
const EXPECTED_MS = 200;

/** The event that triggers Allow, such as a click or a key press. */
export interface Press {
  /** Whether the browser made the event, rather than a script. */
  isTrusted: boolean;
  /** The event's `timeStamp`. */
  timeStamp: number;
  /** The click count. It is 0 or absent for a key press. */
  detail?: number;
}

/**
 * Rejects a real press in one card that was probably aimed at something else. A scripted single
 * click passes: it is an app's own doing, or its tests'. The snapshot names the buttons that are held.
 */
export class PressGuard extends Subscribable implements Store<string | undefined>, PageWatcher {
  #onReject: (reason: RejectedPress) => void;
  #page: PageObserver | undefined;
  #controls = new CardControls();
  #shield = new PointerShield();
  /** Stands in for an Allow button that has none of the kit's props. */
  #card = new GuardedButton("allow", Infinity);
  #acceptedAt = -Infinity;
  #keyDownAt: number | undefined;
  #held: string | undefined;
  #timer: number | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(onReject: (reason: RejectedPress) => void) {
    super();
    this.#onReject = onReject;
  }

  /** Undefined until the card is on screen, when every button is held. */
  getSnapshot = (): string | undefined => this.#held;

  /** Watches the card until the returned function is called. */
  start(root: HTMLElement | undefined): () => void {
    this.#controls.root = root;
    this.#watch();
    return () => {
      this.#stopWatching?.();
      this.#page?.view.clearTimeout(this.#timer);
      this.#page = undefined;
      this.#shield.lower();
    };
  }

  /** The card shows a request that the person has not had time to read. */
  holdAll(until = holdFromNow()): void {
    this.#card.tooSoonUntil = until;
    for (const button of this.#controls.buttons.values()) button.holdUntil(until);
    this.#update();
  }

  addButton(name: ButtonName, element: HTMLElement): void {
    const known = this.#controls.buttons.get(element);
    if (known?.name === name) return;
    const isExpected =
      !known && name !== "allow" && performance.now() - this.#acceptedAt < EXPECTED_MS;
    this.#controls.buttons.set(
      element,
      new GuardedButton(name, isExpected ? -Infinity : holdFromNow()),
    );
    this.#page?.measureSoon();
    this.#update();
  }

  noteFocus(element: HTMLElement): void {
    const button = this.#controls.buttons.get(element);
    if (button) button.isFocusedSince = true;
  }

  /** A press counts from when it began, however long its key is held. */
  noteKeyDown(event: { timeStamp: number }): void {
    this.#keyDownAt = this.#page && timeOf(event, this.#page.view);
  }

  /** Decides on a press of a button. Without its element, only the card's own hold applies. */
  accepts(press: Press | undefined, element?: HTMLElement): boolean {
    const keyDownAt = this.#keyDownAt;
    this.#keyDownAt = undefined;
    if (press && !press.isTrusted) return (press.detail ?? 0) <= 1 && this.#accept();
    const pointer = press?.detail ? this.#page?.press : undefined;
    if (pointer && element) return this.#acceptsPointer(pointer, element);

    const endedAt = press && this.#page ? timeOf(press, this.#page.view) : performance.now();
    const button = (element && this.#controls.buttons.get(element)) ?? this.#card;
    const isTooSoon = (pointer?.at ?? keyDownAt ?? endedAt) < button.keyHeldUntil();
    return isTooSoon ? this.#reject("tooSoon") : this.#accept();
  }

  measure(plainScroll: PlainScroll): boolean {
    // An app may move the card to another window after it has mounted.
    if (this.#page !== getPageObserver(this.#controls.anchor)) this.#watch();
    const hasChanged = this.#controls.measure(plainScroll, this.#page?.mouse);
    if (hasChanged) this.#update();
    return hasChanged;
  }

  onPointerDown(press: PointerPress): boolean {
    const shielded = this.#shield.controlAt(press);
    if (shielded) Object.assign(press, { target: shielded, isShielded: true });
    return this.#controls.isMissedBy(press);
  }

  isFar(viewHeight: number): boolean {
    return this.#controls.isFar(viewHeight);
  }

  isInView(): boolean {
    return this.#controls.isInView();
  }

  onMiss(): void {
    if (!this.isInView()) reveal(...this.#controls.rows);
    this.#onReject("justMoved");
  }

  onForeground(): void {
    this.holdAll();
  }

  #watch(): void {
    this.#stopWatching?.();
    const page = (this.#page = getPageObserver(this.#controls.anchor));
    const stopWatchingPage = page.add(
      this,
      this.#controls.anchor?.getRootNode() ?? page.view.document,
    );
    const stopListening =
      this.#controls.root &&
      listen(this.#controls.root, {
        pointerover: (event) => this.#onPointerOver(event),
        pointermove: (event) => this.#onPointerOver(event),
        pointerdown: () => page.press && (page.press.isInCard = true),
        click: (event) => this.#onClick(event),
      });
    this.#stopWatching = () => {
      stopWatchingPage();
      stopListening?.();
    };
  }

  #onPointerOver({ isTrusted, target, clientX: x, clientY: y }: PointerEvent): void {
    if (!isTrusted) return;
    this.#shield.moveTo({ x, y }, controlOf(target));
    this.#update();
  }

  /** Runs before any handler, so that it also covers an app's own buttons, and a form's choices. */
  #onClick(event: MouseEvent): void {
    const press = event.isTrusted && event.detail > 0 ? this.#page?.press : undefined;
    if (!press) return void (this.#acceptedAt = performance.now());
    const control = controlOf(event.target) ?? controlOf(press.target);
    if (!control || this.#acceptsPointer(press, control)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #acceptsPointer(press: PointerPress, control: HTMLElement): boolean {
    if (press.isRejected !== undefined) return !press.isRejected;
    this.#page?.measure();
    const { tooSoon, justMoved } = this.#controls.holdsAt(control, press, {
      previous: press.previous,
      mouse: this.#page?.mouse,
    });
    const isUnnoticed = this.#controls.buttons.get(control)?.takeUnnoticedMove(this.#page?.mouse);
    const hasMoved = isUnnoticed === true || press.at < justMoved;
    press.isRejected = press.isShielded === true || hasMoved || press.at < tooSoon;
    this.#update();
    return press.isRejected ? this.#reject(hasMoved ? "justMoved" : "tooSoon") : this.#accept();
  }

  /** Works out which buttons are held, and comes back when the next of them is not. */
  #update(): void {
    if (!this.#page) return;
    const { view, mouse, lastPress } = this.#page;
    const now = performance.now();
    let next = Infinity;
    const isHeld = (control: HTMLElement, spot: Point) => {
      const previous = lastPress && isSameSpot(lastPress, spot, now) ? lastPress : undefined;
      const until = Math.max(
        ...Object.values(this.#controls.holdsAt(control, spot, { previous, mouse })),
      );
      if (until > now) next = Math.min(next, until);
      return until > now;
    };

    const held = [...this.#controls.buttons].filter(([element, { motion, tooSoonUntil }]) =>
      motion.box ? isHeld(element, centerOf(motion.box)) : tooSoonUntil > now,
    );
    this.#shield.update(isHeld);
    view.clearTimeout(this.#timer);
    if (next < Infinity) this.#timer = view.setTimeout(() => this.#update(), Math.ceil(next - now));

    const names = held.map(([, { name }]) => name).join();
    if (names === this.#held) return;
    this.#held = names;
    this.notify();
  }

  #accept(): true {
    this.#acceptedAt = performance.now();
    return true;
  }

  #reject(reason: RejectedPress): false {
    this.#onReject(reason);
    return false;
  }
}
