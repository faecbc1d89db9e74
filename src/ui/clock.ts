import { useSyncExternalStore } from "react";

const TICK_MS = 20_000;
const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  timer ??= setInterval(() => listeners.forEach((tick) => tick()), TICK_MS);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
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
