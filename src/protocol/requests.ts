import {
  isRequested,
  isRunEnd,
  type RequestedEvent,
  type ResolvedEvent,
  type RunEnded,
  type SubakoEvent,
  type ToolResult,
  type UnreadableResolution,
} from "./events.js";
import { asksTheSame } from "./identity.js";
import { readEvent } from "./parse-event.js";

/** What the log says of a request. `closed`: it has ended, in a way that cannot be read. */
export type RequestStatus =
  | "pending"
  | "allowed"
  | "denied"
  | "submitted"
  | "declined"
  | "expired"
  | "voided"
  | "superseded"
  | "closed";

/** What can end a request: its answer, the end of its run, or a new asking of its call. */
export type EndingEvent = ResolvedEvent | RunEnded | RequestedEvent | UnreadableResolution;

/** One asking, and what became of it. */
export interface SubakoRequest {
  event: RequestedEvent;
  status: RequestStatus;
  /** The event that ended it. */
  settledBy?: EndingEvent;
  /** What the call returned. */
  result?: ToolResult;
  /** Set if its run has asked about this call before: with the same content, or with other. */
  askedAgain?: "same" | "changed";
}

/** The `deny_message` with which Subako ends an approval that nobody answered. */
export const TIMED_OUT = "approval timed out";

/** The status that an event gives to the request that it ends. */
export function statusAfter(ending: EndingEvent): RequestStatus {
  switch (ending.type) {
    case "approval_resolved":
      if (ending.decision === "allow") return "allowed";
      return ending.deny_message === TIMED_OUT && !ending.resolved_by ? "expired" : "denied";
    case "input_resolved":
      return ending.resolution.type;
    case "unreadable_resolution":
      return "closed";
    default:
      return isRequested(ending) ? "superseded" : "voided";
  }
}

/** Whether an event ends this request, if it is still pending when the event comes. */
export function ends(event: SubakoEvent, asked: RequestedEvent): event is EndingEvent {
  if (isRunEnd(event)) return true;
  if (!("call_id" in event) || event.call_id !== asked.call_id) return false;
  const answer = asked.type === "input_requested" ? "input_resolved" : "approval_resolved";
  return isRequested(event) || event.type === answer || event.type === "unreadable_resolution";
}

/** Holds a request, which is replaced whenever it changes, and the askings that share its place. */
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
      // An asking that nobody answered may never have been seen, so its change still stands.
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
 * it is pending comes right after the asking that it supersedes. Events that have a `seq` may come
 * in any order and more than once; malformed ones are passed over.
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

/** The seq of the newest event that has ended any of these requests, or 0. */
export function latestEnding(requests: readonly SubakoRequest[]): number {
  return requests.reduce((latest, { settledBy }) => Math.max(latest, settledBy?.seq ?? 0), 0);
}
