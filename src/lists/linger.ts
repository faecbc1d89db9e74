import { presences } from "../card/presence.js";
import type { RequestController } from "../core/request/request-controller.js";
import { needsDismissal } from "../core/request/request-state.js";
import { unsubscribeAll } from "../core/store.js";
import { stillness } from "../ui/stillness.js";

const LINGER_MS = 4000;

let startedNow: { callbacks: Set<() => void>; timer: ReturnType<typeof setTimeout> } | undefined;

/**
 * Calls back after a receipt's time, unless the returned function is called. Receipts that start
 * together leave together, or else a list would be laid out again for each of thousands.
 */
function afterLingering(callback: () => void): () => void {
  if (!startedNow) {
    const callbacks = new Set<() => void>();
    startedNow = {
      callbacks,
      timer: setTimeout(() => callbacks.forEach((each) => each()), LINGER_MS),
    };
    queueMicrotask(() => (startedNow = undefined));
  }
  const { callbacks, timer } = startedNow;
  callbacks.add(callback);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size > 0) return;
    clearTimeout(timer);
    if (startedNow?.timer === timer) startedNow = undefined;
  };
}

/** Calls `onGone` once an ended request is no more use in a list. Returns the way to stop watching. */
export function linger(controller: RequestController, onGone: () => void): () => void {
  const presence = presences.at(controller.key);
  let cancel: (() => void) | undefined;
  let wasUndismissed = false;
  let wasSuperseded = false;

  function leave(wasDismissed: boolean) {
    stop();
    const { isFocused, passFocusOn } = presence.getSnapshot() ?? {};
    if (isFocused) passFocusOn?.(wasDismissed);
    onGone();
  }

  function check() {
    const state = controller.getSnapshot();
    const { isHovered, isFocused, usesPointer } = presence.getSnapshot() ?? {};
    const isUndismissed = needsDismissal(state);
    if (wasUndismissed && !isUndismissed) return leave(true);
    wasUndismissed = isUndismissed;
    // A superseded card makes way for the new request at once, or else waits like any other: if it
    // left when it lost focus, it would move the button whose press had taken that focus.
    const isReplaced = state.status === "superseded" && !wasSuperseded;
    wasSuperseded = state.status === "superseded";
    if (isReplaced && !isUndismissed && !isFocused) return leave(false);

    if (isUndismissed || isHovered || stillness.getSnapshot() || (isFocused && !usesPointer)) {
      cancel?.();
      cancel = undefined;
    } else {
      cancel ??= afterLingering(() => leave(false));
    }
  }

  const stop = unsubscribeAll(
    controller.subscribe(check),
    presence.subscribe(check),
    stillness.subscribe(check),
    () => cancel?.(),
  );
  check();
  return stop;
}
