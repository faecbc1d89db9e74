import { unsubscribeAll, type Store } from "../store.js";
import type { SessionState } from "./session-state.js";
import type { Session } from "./session.js";

/** The pause after a change, for each session and each request. */
const MS_PER_ITEM = 0.5;
const SHORTEST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1000;

function pauseFor(states: readonly SessionState[]): number {
  const items = states.reduce((count, { log }) => count + 1 + log.requests.length, 0);
  return Math.min(items * MS_PER_ITEM, LONGEST_PAUSE_MS);
}

/**
 * Follows sessions while it has its one subscriber, and gives the state of each. Any change lays a
 * whole list out again, so a large polled group reports the first at once and the next in batches.
 * Cards watch their own session, and never wait.
 */
export function createSessionGroup(
  sessions: readonly Session[],
  poll: boolean,
): Store<readonly SessionState[]> {
  const read = () => sessions.map((session) => session.getSnapshot());
  let states = read();

  function subscribe(listener: () => void) {
    let pause: ReturnType<typeof setTimeout> | undefined;
    function update() {
      pause = undefined;
      const next = read();
      if (next.every((state, at) => state === states[at])) return;
      states = next;
      const ms = poll ? pauseFor(states) : 0;
      if (ms >= SHORTEST_PAUSE_MS) pause = setTimeout(update, ms);
      listener();
    }
    const onChange = () => pause ?? update();
    update();
    return unsubscribeAll(
      ...sessions.flatMap((session) => [session.follow({ poll }), session.subscribe(onChange)]),
      () => clearTimeout(pause),
    );
  }
  return { subscribe, getSnapshot: () => states };
}
