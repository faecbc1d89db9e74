import type { RouteName } from "./routes.js";

/** A failure to simulate. `route` and `sessionId` limit which requests it affects. */
export type Fault = { route?: RouteName; sessionId?: string } & (
  | { type: "latency"; ms: number }
  /** Subako's envelope, or a proxy's own `body`. `retryAfter` is in seconds. */
  | { type: "status"; status: number; body?: string; retryAfter?: number }
  /** The request never arrives. */
  | { type: "offline" }
  /** The request takes effect, and its reply never arrives. */
  | { type: "lost_reply" }
  /** The request's credential expires just before it arrives. */
  | { type: "expired_token" }
  /** A new stream ends at once. */
  | { type: "dropped_stream" }
  /** A new stream stays open and sends nothing, as behind a proxy that buffers. */
  | { type: "stalled_stream" }
);

export class Faults {
  #active = new Set<{ fault: Fault; times: number }>();

  /** Returns a function that removes the fault. */
  add(fault: Fault, times: number): () => void {
    if (fault.type === "status" && !(fault.status >= 200 && fault.status <= 599)) {
      throw new RangeError("A fault's status must be from 200 to 599.");
    }
    const entry = { fault, times };
    if (times > 0) this.#active.add(entry);
    return () => void this.#active.delete(entry);
  }

  /** Consumes the faults that match this request: every latency, and the oldest other fault. */
  consume(route: RouteName, sessionId: string | undefined): { delayMs: number; fault?: Fault } {
    const matched: { delayMs: number; fault?: Fault } = { delayMs: 0 };
    for (const entry of this.#active) {
      const { fault } = entry;
      const onlyRoute = fault.type.endsWith("_stream") ? "stream" : fault.route;
      if ((onlyRoute ?? route) !== route || (fault.sessionId ?? sessionId) !== sessionId) continue;
      if (fault.type === "latency") matched.delayMs += fault.ms;
      else if (matched.fault) continue;
      else matched.fault = fault;
      if (--entry.times <= 0) this.#active.delete(entry);
    }
    return matched;
  }
}
