import { isRequested, isRunEnd, type SubakoEvent, type ToolResult } from "./events.js";
import { asksTheSame } from "./identity.js";
import { readEvent } from "./read-event.js";
import { ends, statusAfter, type SubakoRequest } from "./requests.js";

/** Holds a request, which is replaced whenever it changes, and the requests that share its place. */
interface Slot {
  request: SubakoRequest;
  place: Slot[];
}

/** The fold from a log's events to its requests. An event costs the same however long the log is. */
export class RequestFold {
  #places: Slot[][] = [];
  #askedInRun = new Map<string, Slot>();
  #awaitingResult = new Map<string, Slot>();

  /** Takes the log's next event, and returns the requests that it has added or changed. */
  add(event: SubakoEvent): SubakoRequest[] {
    return this.#apply(event).map((slot) => slot.request);
  }

  get requests(): SubakoRequest[] {
    return this.#places.flat().map((slot) => slot.request);
  }

  #apply(event: SubakoEvent): Slot[] {
    if (isRunEnd(event)) {
      const voided = [...this.#askedInRun.values()].filter((slot) => this.#end(slot, event));
      this.#askedInRun.clear();
      return voided;
    }
    if (!("call_id" in event)) return [];
    if (event.type === "tool_result") return this.#attach(event);

    const earlier = this.#askedInRun.get(event.call_id);
    const ended = earlier !== undefined && this.#end(earlier, event);
    if (!isRequested(event)) {
      if (ended) this.#awaitingResult.set(event.call_id, earlier);
      return ended ? [earlier] : [];
    }

    const slot: Slot = { request: { event, status: "pending" }, place: ended ? earlier.place : [] };
    if (earlier) {
      // A request that nobody answered may never have been seen, so its change still stands.
      const unseenChange = ended && earlier.request.askedAgain === "changed";
      const isSame = !unseenChange && asksTheSame(earlier.request.event, event);
      slot.request.askedAgain = isSame ? "same" : "changed";
    }
    if (!ended) this.#places.push(slot.place);
    slot.place.push(slot);
    this.#askedInRun.set(event.call_id, slot);
    return ended ? [earlier, slot] : [slot];
  }

  #end(slot: Slot, event: SubakoEvent): boolean {
    if (slot.request.status !== "pending" || !ends(event, slot.request.event)) return false;
    slot.request = { ...slot.request, status: statusAfter(event), settledBy: event };
    return true;
  }

  #attach(result: ToolResult): Slot[] {
    const slot = this.#awaitingResult.get(result.call_id);
    if (!slot) return [];
    slot.request = { ...slot.request, result };
    this.#awaitingResult.delete(result.call_id);
    return [slot];
  }
}

/**
 * The requests in a log, oldest first, each with its status. A call that is asked about again while
 * it is pending comes right after the request that it supersedes. Events that have a `seq` may come
 * in any order and more than once; malformed ones are skipped.
 */
export function requestsFrom(events: Iterable<object>): SubakoRequest[] {
  const readable = Array.from(events, readEvent).filter((event) => typeof event !== "string");
  if (readable.every(({ seq }) => typeof seq === "number")) {
    readable.sort((a, b) => Number(a.seq) - Number(b.seq));
  }

  const fold = new RequestFold();
  const seen = new Set<unknown>();
  for (const event of readable) {
    if (typeof event.seq === "number" && seen.has(event.seq)) continue;
    seen.add(event.seq);
    fold.add(event);
  }
  return fold.requests;
}
