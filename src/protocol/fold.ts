import { isRequested, isRunEnd, type SubakoEvent, type ToolResult } from "./events.js";
import { asksTheSame } from "./identity.js";
import { readEvent } from "./read-event.js";
import { ends, isAnswer, statusAfter, type SubakoRequest } from "./requests.js";

/** Holds a request, which is replaced whenever it changes. Its group is listed together: a request, and those that supersede it. */
interface Item {
  request: SubakoRequest;
  group: Item[];
}

/** The fold from a log's events to its requests. An event costs the same however long the log is. */
export class RequestFold {
  #groups: Item[][] = [];
  #askedInRun = new Map<string, Item>();
  #awaitingResult = new Map<string, Item>();

  /** Takes the log's next event, and returns the requests that it has added or changed. */
  add(event: SubakoEvent): SubakoRequest[] {
    return this.#apply(event).map((item) => item.request);
  }

  get requests(): SubakoRequest[] {
    return this.#groups.flat().map((item) => item.request);
  }

  #apply(event: SubakoEvent): Item[] {
    if (isRunEnd(event)) {
      const voided = [...this.#askedInRun.values()].filter((item) => this.#end(item, event));
      const withoutResult = [...this.#awaitingResult.values()].filter(
        ({ request }) => request.status === "allowed",
      );
      for (const item of withoutResult) item.request = { ...item.request, noResult: true };
      this.#askedInRun.clear();
      // A later run may use the same call id for another call.
      this.#awaitingResult.clear();
      return [...voided, ...withoutResult];
    }
    if (!("call_id" in event)) return [];
    if (event.type === "tool_result") return this.#attach(event);

    const earlier = this.#askedInRun.get(event.call_id);
    const ended = earlier !== undefined && this.#end(earlier, event);
    if (!isRequested(event)) {
      if (ended && isAnswer(event)) this.#awaitingResult.set(event.call_id, earlier);
      return ended ? [earlier] : [];
    }

    const item: Item = { request: { event, status: "pending" }, group: ended ? earlier.group : [] };
    if (earlier) {
      // A request that nobody answered may never have been seen, so its change still stands.
      const unseenChange = ended && earlier.request.askedAgain === "changed";
      const isSame = !unseenChange && asksTheSame(earlier.request.event, event);
      item.request.askedAgain = isSame ? "same" : "changed";
    }
    if (!ended) this.#groups.push(item.group);
    item.group.push(item);
    this.#askedInRun.set(event.call_id, item);
    return ended ? [earlier, item] : [item];
  }

  #end(item: Item, event: SubakoEvent): boolean {
    if (item.request.status !== "pending" || !ends(event, item.request.event)) return false;
    item.request = { ...item.request, status: statusAfter(event), settledBy: event };
    return true;
  }

  #attach(result: ToolResult): Item[] {
    const item = this.#awaitingResult.get(result.call_id);
    if (!item) return [];
    item.request = { ...item.request, result };
    this.#awaitingResult.delete(result.call_id);
    return [item];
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
