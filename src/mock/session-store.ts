import { isAnswer } from "../protocol/requests.js";
import {
  isRequested,
  isRunEnd,
  WAIT_MS,
  type Logged,
  type RequestedEvent,
} from "../protocol/events.js";
import { RequestFold } from "../protocol/fold.js";
import type { EndingEvent } from "../protocol/requests.js";
import { eventText, Log } from "./log.js";
import { httpError } from "../server/responses.js";
import { EventStream } from "./stream.js";

export interface PendingRequest {
  event: RequestedEvent;
  deadline: number;
  onSettled?: (settledBy: EndingEvent) => void;
}

/** A session's server-side state: its log, its run, its pending requests and its open streams. */
export class SessionStore {
  readonly log = new Log();
  readonly streams = new Set<EventStream>();
  readonly pending = new Map<string, PendingRequest>();
  run: { id: string; controller: AbortController; hasAgent?: true } | undefined;
  /** The id of the run that is under way, or else of the last one. */
  lastRunId: string | undefined;
  #fold = new RequestFold();
  #answered = new Set<string>();
  #now: () => number;
  #onChange: () => void;

  constructor(now: () => number, onChange: () => void) {
    this.#now = now;
    this.#onChange = onChange;
  }

  append(event: object | string) {
    const row = this.log.append(typeof event === "string" ? event : eventText(event), this.#now());
    if (row.event) this.#apply(row.event);
    for (const stream of this.streams) stream.notify();
    this.#onChange();
    return row;
  }

  /** The request that an answer would settle. Throws a 404 or a 409 if there is none. */
  requirePending(callId: string, type: RequestedEvent["type"]): PendingRequest {
    const request = this.pending.get(callId);
    if (request?.event.type === type) return request;
    const call = JSON.stringify(callId);
    if (this.#answered.has(`${type} ${callId}`))
      throw httpError(409, `The call ${call} is already settled.`);
    throw httpError(
      404,
      `No ${type === "input_requested" ? "form" : "approval"} is pending for the call ${call}.`,
    );
  }

  openStream(afterSeq: number, request: Request): EventStream {
    const stream = new EventStream(this.log, afterSeq, request, () => this.streams.delete(stream));
    this.streams.add(stream);
    if (request.signal.aborted) stream.close();
    return stream;
  }

  #apply(event: Logged): void {
    for (const { event: requested, settledBy } of this.#fold.add(event)) {
      const name = `${requested.type} ${requested.call_id}`;
      if (!settledBy) {
        // From now, and not from `created_at`, so that a recorded log can be answered on any day.
        this.pending.set(requested.call_id, { event: requested, deadline: this.#now() + WAIT_MS });
        this.#answered.delete(name);
      } else if (settledBy === event) {
        this.pending.get(requested.call_id)?.onSettled?.(settledBy);
        this.pending.delete(requested.call_id);
        if (isAnswer(settledBy)) this.#answered.add(name);
      }
    }

    if (isRunEnd(event)) {
      this.run?.controller.abort();
      this.run = undefined;
    } else if (event.type === "run_queued" || event.type === "run_started" || isRequested(event)) {
      const id = ("run_id" in event && event.run_id) || `run_${event.seq}`;
      this.run ??= { id, controller: new AbortController() };
      this.lastRunId = this.run.id;
    }
  }
}
