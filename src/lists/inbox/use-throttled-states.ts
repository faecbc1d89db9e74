import { useEffect, useState } from "react";
import type { SessionState } from "../../core/session/session-state.js";

/** The pause after a change, for each session and each request. It is a second at 2,000. */
const MS_PER_ITEM = 0.5;
/** An inbox too small for a pause this long has none. */
const SHORTEST_PAUSE_MS = 50;

function startBatch(key: string, states: readonly SessionState[]) {
  const ms = states.reduce((count, { log }) => count + 1 + log.requests.length, 0) * MS_PER_ITEM;
  return { key, states, pauseMs: ms < SHORTEST_PAUSE_MS ? 0 : ms };
}

/**
 * Any session's change lays the whole inbox out again. So a large one takes the first at once, and
 * those that follow it in batches. Cards and rows have their own subscriptions, and never wait.
 */
export function useThrottledStates(key: string, states: readonly SessionState[]) {
  const [batch, setBatch] = useState(() => startBatch(key, states));
  useEffect(() => {
    if (batch.pauseMs === 0) return undefined;
    const timer = setTimeout(() => setBatch({ ...batch, pauseMs: 0 }), batch.pauseMs);
    return () => clearTimeout(timer);
  }, [batch]);

  const isDue = batch.pauseMs === 0 && states.some((state, at) => state !== batch.states[at]);
  if (key === batch.key && !isDue) return batch.states;
  setBatch(startBatch(key, states));
  return states;
}
