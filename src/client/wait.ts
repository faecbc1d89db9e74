/** A controller that also aborts with its parent. Abort it when done, to let go of the parent. */
export function childController(parent: AbortSignal | undefined): AbortController {
  const child = new AbortController();
  const abort = () => child.abort(parent?.reason);
  if (parent?.aborted) abort();
  parent?.addEventListener("abort", abort);
  child.signal.addEventListener("abort", () => parent?.removeEventListener("abort", abort));
  return child;
}

/** The promise, unless the signal aborts first. Not every `fetch` or reader honours its signal. */
export function abortable<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Calls back when the tab is hidden or shown, or the network returns. Returns the way to stop. */
export function onPageChange(listener: () => void): () => void {
  const page = typeof document === "undefined" ? undefined : document;
  page?.addEventListener("visibilitychange", listener);
  page?.defaultView?.addEventListener("online", listener);
  return () => {
    page?.removeEventListener("visibilitychange", listener);
    page?.defaultView?.removeEventListener("online", listener);
  };
}

export function isPageHidden(): boolean {
  return typeof document !== "undefined" && document.visibilityState === "hidden";
}

/** For measuring waits, in whole milliseconds. Unlike `Date`, nobody can set it back. */
export const now = () => Math.floor(performance.now());

export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits. With `wake`, stops early when the tab is shown or the network returns. */
export async function sleep(ms: number, signal: AbortSignal, wake = false): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopListening: (() => void) | undefined;
  const done = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS));
    if (wake) stopListening = onPageChange(() => isPageHidden() || resolve());
  });
  try {
    await abortable(done, signal);
  } finally {
    clearTimeout(timer);
    stopListening?.();
  }
}
