import { useSyncExternalStore } from "react";
import { Subscribable } from "../core/store.js";

const TICK_MS = 20_000;
const clock = new Subscribable();
let timer: ReturnType<typeof setInterval> | undefined;

function subscribe(listener: () => void): () => void {
  const unsubscribe = clock.subscribe(listener);
  timer ??= setInterval(() => clock.notify(), TICK_MS);
  return () => {
    unsubscribe();
    if (clock.hasListeners()) return;
    clearInterval(timer);
    timer = undefined;
  };
}

/**
 * Something that depends on the time, kept fresh by one timer for the whole page. It is undefined
 * on a server and while hydrating, where the clock and the time zone are not the person's.
 */
export function useClock<T extends string | number | undefined>(read: (now: number) => T) {
  return useSyncExternalStore<T | undefined>(
    subscribe,
    () => read(Date.now()),
    () => undefined,
  );
}
