import { unsubscribeAll } from "../../core/store.js";
import { contains, isElement, listen, type Point } from "../dom.js";
import { stillness } from "../stillness.js";
import { controlOf } from "./card-controls.js";
import { isSameSpot, type PointerPress } from "./pointer-press.js";
import { ScrollTracker, type PlainScroll } from "./scroll-tracker.js";
import { isOwnMove, timeOf } from "./timing.js";

/** What a card's guard hears from its window. */
export interface PageWatcher {
  /** Measures its elements, and says whether any is somewhere else on screen. */
  measure(plainScroll: PlainScroll): boolean;
  /** Says whether the press has missed one of its buttons, which was there a moment ago. */
  onPointerDown(press: PointerPress): boolean;
  /** Whether it was more than a screen away from the screen, when last measured. */
  isFar(viewHeight: number): boolean;
  /** Whether the person can see its buttons, and so what it says beside them. */
  isInView(): boolean;
  /** Says that a press has missed, and scrolls to where it says so if that is out of view. */
  onMiss(): void;
  /** The window has come back from the background. */
  onForeground(): void;
}

/** Not every move comes with an event, so a moving mouse has the buttons measured this often. */
const STALE_MS = 100;
/** While the page keeps changing, cards far off screen are measured only this often, and at a press. */
const FAR_MS = 250;
/** A tap's click may come this long after the finger has lifted. */
const CLICK_DELAY_MS = 500;
const CHANGES = { subtree: true, childList: true, characterData: true, attributes: true };

/** Whether the page that a window is part of has lost focus. A cross-origin frame cannot tell. */
function isInBackground(view: Window): boolean {
  try {
    return view.top?.document.hasFocus() === false;
  } catch {
    return false;
  }
}

/** Watches one window for every card in it: its layout, its pointer and its focus. */
export class PageObserver {
  readonly view: Window;
  /** The latest press, until the person scrolls: the next one may only repeat it. */
  lastPress: PointerPress | undefined;
  /** Where the mouse is, if the person is using one. Each move makes it a new object. */
  mouse: Point | undefined;
  #current: { press: PointerPress; endedAt: number } | undefined;
  #watchers = new Set<PageWatcher>();
  #scrolls = new ScrollTracker();
  #mutations = new MutationObserver(() => this.measureSoon());
  #frame: number | undefined;
  #measuredAt = -Infinity;
  #measuredAllAt = -Infinity;
  #farTimer: number | undefined;
  #blurTimer: number | undefined;
  #wasInBackground = false;
  #stopListening: (() => void) | undefined;

  constructor(view: Window) {
    this.view = view;
  }

  /** The press that a click would now belong to. A screen reader may click with none. */
  get press(): PointerPress | undefined {
    const current = this.#current;
    return current && performance.now() - current.endedAt < CLICK_DELAY_MS
      ? current.press
      : undefined;
  }

  /** `tree` is the card's document or shadow root. Returns the way to stop. */
  add(watcher: PageWatcher, tree: Node): () => void {
    if (this.#watchers.add(watcher).size === 1) this.#start();
    const stopWatchingTree = tree === this.view.document ? undefined : this.#watchTree(tree);
    this.measureSoon();
    return () => {
      stopWatchingTree?.();
      this.#watchers.delete(watcher);
      if (this.#watchers.size === 0) this.#stop();
    };
  }

  measureSoon(): void {
    this.#frame ??= this.view.requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#measureNear();
    });
  }

  /** With `isOwnScroll`, any scrolling since the last measure was the kit's. */
  measure(isOwnScroll = false): void {
    this.#measuredAllAt = performance.now();
    this.view.clearTimeout(this.#farTimer);
    this.#measureEach([...this.#watchers], isOwnScroll);
  }

  #measureNear(): void {
    const { innerHeight } = this.view;
    const near = [...this.#watchers].filter((watcher) => !watcher.isFar(innerHeight));
    const wait = this.#measuredAllAt + FAR_MS - performance.now();
    if (wait <= 0 || isOwnMove() || near.length === this.#watchers.size) return this.measure();
    this.view.clearTimeout(this.#farTimer);
    this.#farTimer = this.view.setTimeout(() => this.measureSoon(), wait);
    this.#measureEach(near, false);
  }

  #measureEach(watchers: PageWatcher[], isOwnScroll: boolean): void {
    this.#measuredAt = performance.now();
    const plainScroll = this.#scrolls.nextFrame(isOwnScroll, () => (this.lastPress = undefined));
    const moved = watchers.filter((watcher) => watcher.measure(plainScroll));
    // What has moved in this frame may go on moving in the next.
    if (moved.length > 0) this.measureSoon();
  }

  #watchTree(tree: Node): () => void {
    this.#mutations.observe(tree, CHANGES);
    // These do not leave a shadow root, and an image or an animation moves things with no mutation.
    const measureSoon = () => this.measureSoon();
    return listen(tree, {
      scroll: measureSoon,
      load: measureSoon,
      transitionrun: measureSoon,
      animationstart: measureSoon,
    });
  }

  #start(): void {
    const { view } = this;
    const endPress = () => this.#current && (this.#current.endedAt = performance.now());
    const onScrollInput = () => {
      this.#scrolls.noteInput();
      stillness.noteActivity();
    };
    const stopListening = listen(view, {
      pointerover: (event) => this.#onPointerOver(event),
      pointermove: (event) => this.#onPointerMove(event),
      pointerdown: (event) => this.#onPointerDown(event),
      pointerup: endPress,
      pointercancel: endPress,
      mousedown: (event) => this.#onMouseDown(event),
      wheel: onScrollInput,
      touchmove: onScrollInput,
      resize: () => this.measureSoon(),
      blur: ({ target }) => isElement(target) || this.#onBlur(),
      focus: ({ target }) => isElement(target) || this.#onFocus(),
      visibilitychange: () => this.#onForeground(),
    });
    this.#stopListening = unsubscribeAll(stopListening, this.#watchTree(view.document));
  }

  #stop(): void {
    this.#stopListening?.();
    this.#mutations.disconnect();
    this.view.cancelAnimationFrame(this.#frame ?? 0);
    this.view.clearTimeout(this.#blurTimer);
    this.view.clearTimeout(this.#farTimer);
    this.#frame = this.lastPress = this.#current = this.mouse = undefined;
  }

  /** A press may follow at once, before a scroll that came just ahead of it has had its event. */
  #onPointerOver(event: PointerEvent): void {
    const isOverControl = controlOf(event.composedPath()[0]) !== undefined;
    if (event.isTrusted && (event.pointerType === "touch" || isOverControl)) this.measure();
  }

  #onPointerMove({ isTrusted, pointerType, clientX: x, clientY: y }: PointerEvent): void {
    if (!isTrusted) return;
    // First, so that a button which came to the mouse is not taken for one that the mouse came to.
    if (this.#frame !== undefined || performance.now() - this.#measuredAt > STALE_MS)
      this.measure();
    this.mouse = pointerType === "mouse" ? { x, y } : undefined;
  }

  #onPointerDown(event: PointerEvent): void {
    const [target] = event.composedPath();
    if (!event.isTrusted || !isElement(target)) return;
    this.measure();
    const spot = { x: event.clientX, y: event.clientY };
    this.mouse = event.pointerType === "mouse" ? (this.mouse ?? spot) : undefined;
    const at = timeOf(event, this.view);
    const last =
      this.lastPress && isSameSpot(this.lastPress, spot, at) ? this.lastPress : undefined;
    // Only two presses back are ever looked at.
    if (last?.previous) last.previous.previous = undefined;
    const press: PointerPress = (this.lastPress = { ...spot, at, target, previous: last });
    this.#current = { press, endedAt: Infinity };
    const missed = [...this.#watchers].filter((watcher) => watcher.onPointerDown(press));
    press.hasMissed = missed.length > 0;
    if (!press.hasMissed) return;
    // The card that has moved may have gone off screen. Another then speaks for it.
    ([...missed, ...this.#watchers].find((watcher) => watcher.isInView()) ?? missed[0])?.onMiss();
  }

  /** The second half of a double click in a card must not take focus from where the first put it. */
  #onMouseDown(event: MouseEvent): void {
    const { previous } = this.press ?? {};
    const hasTargetLeft = previous && !contains(previous.target.getBoundingClientRect(), previous);
    if (event.isTrusted && previous?.isInCard && hasTargetLeft) event.preventDefault();
  }

  /** Focus may only have gone to a frame, or from a frame to its host. That shows a moment later. */
  #onBlur(): void {
    this.view.clearTimeout(this.#blurTimer);
    this.#blurTimer = this.view.setTimeout(
      () => (this.#wasInBackground = isInBackground(this.view)),
    );
  }

  #onFocus(): void {
    if (this.#wasInBackground) this.#onForeground();
    this.#wasInBackground = false;
  }

  #onForeground(): void {
    for (const watcher of this.#watchers) watcher.onForeground();
  }
}

const observers = new WeakMap<Window, PageObserver>();

export function getPageObserver(element: Element | undefined): PageObserver {
  const view = element?.ownerDocument.defaultView ?? window;
  const observer = observers.get(view) ?? new PageObserver(view);
  observers.set(view, observer);
  return observer;
}

/** Scrolls as little as brings these elements into view, in turn. To the guard that is a move. */
export function reveal(...elements: Element[]): void {
  const page = getPageObserver(elements[0]);
  page.measure();
  for (const element of elements) element.scrollIntoView({ block: "nearest", behavior: "instant" });
  stillness.noteChange();
  page.measure(true);
}
