import type { SubakoError } from "../../protocol/error.js";
import type { SubakoRequest } from "../../protocol/requests.js";
import type { LogView } from "./log-window.js";

/** A request that has just ended. */
export interface SettledRequest extends SubakoRequest {
  /** Whether a person answered it somewhere other than this page. */
  answeredElsewhere: boolean;
}

/**
 * The provider's callbacks. They cover every session that a component or hook inside it follows.
 */
export interface Handlers {
  /** Called once for each request that is pending when the page opens, or that arrives later. */
  onRequest?: ((request: SubakoRequest, sessionId: string) => void) | undefined;
  /** Called once for each request that `onRequest` covers, when it ends in any way. */
  onSettled?: ((request: SettledRequest, sessionId: string) => void) | undefined;
  /**
   * Called when a connection starts to fail, and again if it will not be retried. Also called for
   * each failed answer, and each error in your widgets, tools and callbacks. `sessionId` is empty
   * for an error in the provider's own props.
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
