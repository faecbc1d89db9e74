/** What a guard wants to hear of. */
export interface PageWatcher {
  /** The window has come back to the front. */
  hold(): void;
  /** The layout may have changed. */
  checkMoved(): void;
}

const watchers = new Set<PageWatcher>();
let mutations: MutationObserver | undefined;
let frame: number | undefined;
let pointer: Pick<PointerEvent, "clientX" | "clientY" | "timeStamp"> | undefined;

function checkSoon(): void {
  frame ??= requestAnimationFrame(() => {
    frame = undefined;
    for (const watcher of watchers) watcher.checkMoved();
  });
}

function holdAll(): void {
  for (const watcher of watchers) watcher.hold();
}

function onPointerMove({ clientX, clientY, timeStamp }: PointerEvent): void {
  pointer = { clientX, clientY, timeStamp };
  checkSoon();
}

function listen(method: "addEventListener" | "removeEventListener"): void {
  window[method]("focus", holdAll);
  window[method]("resize", checkSoon);
  document[method]("visibilitychange", holdAll);
  // The method is one of two with the same signature, which hides the event's type from TypeScript.
  document[method]("pointermove", onPointerMove as EventListener, true);
}

/** Where the pointer last moved to, and when. */
export function lastPointerMove() {
  return pointer;
}

/** Also watches the tree that holds this element, which may be a shadow root, starting now. */
export function watchTreeOf(element: Node): void {
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  mutations?.observe(element.getRootNode(), everything);
  if (mutations) checkSoon();
}

/** One set of listeners serves every waiting approval, and goes with the last of them. */
export function watchPage(watcher: PageWatcher): () => void {
  if (watchers.add(watcher).size === 1) {
    mutations = new MutationObserver(checkSoon);
    watchTreeOf(document);
    listen("addEventListener");
  }
  return () => {
    watchers.delete(watcher);
    if (watchers.size > 0) return;
    listen("removeEventListener");
    mutations?.disconnect();
    if (frame !== undefined) cancelAnimationFrame(frame);
    mutations = frame = pointer = undefined;
  };
}
