import type { SubakoError } from "../../protocol/error.js";
import type { SubakoRequest } from "../../protocol/requests.js";
import type { LogView } from "./log-window.js";

/** A request that has just ended. */
export interface SettledRequest extends SubakoRequest {
  /** A person settled it, and not through this page. */
  answeredElsewhere: boolean;
}

/** What the provider tells an app about the sessions that its components and hooks follow. */
export interface Handlers {
  /** Once for each request that is waiting when the page opens, or is asked later. */
  onRequest?: ((request: SubakoRequest, sessionId: string) => void) | undefined;
  /** Once for each of those, when it ends in any way. */
  onSettled?: ((request: SettledRequest, sessionId: string) => void) | undefined;
  /**
   * Once when a connection begins to fail, again if it is not retried, for each failed answer,
   * and for each fault in your widgets, tools and callbacks.
   * `sessionId` is empty for an error in the provider's own props.
   */
  onError?: ((error: SubakoError, sessionId: string) => void) | undefined;
}

type CallHandler = (handler: "onRequest" | "onSettled", request: SubakoRequest) => void;

/** Reports each request once. It outlives the session's followers, so a remount repeats nothing. */
export class Notifier {
  #callHandler: CallHandler;
  #waiting = new Set<number | undefined>();
  /** What ended by this seq has been reported, or ended before the page opened. */
  #reportedThrough: number | undefined;

  constructor(callHandler: CallHandler) {
    this.#callHandler = callHandler;
  }

  /** Whether the view reaches back to every request whose ending is still to be reported. */
  isCoveredBy({ readBackTo }: LogView): boolean {
    return [...this.#waiting].every((seq = Infinity) => seq >= readBackTo);
  }

  update({ requests }: LogView, head: number): void {
    const through = this.#reportedThrough ?? head;
    this.#reportedThrough = head;
    for (const request of requests) {
      const { event, settledBy } = request;
      const known = this.#waiting.has(event.seq);
      if (!known && settledBy && (settledBy.seq ?? 0) <= through) continue;
      if (!known) this.#callHandler("onRequest", request);
      if (settledBy) {
        this.#waiting.delete(event.seq);
        this.#callHandler("onSettled", request);
      } else {
        this.#waiting.add(event.seq);
      }
    }
  }
}
