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
import { refusal } from "./refusal.js";
import { EventStream } from "./stream.js";

/** A request that is pending. */
export interface Waiting {
  event: RequestedEvent;
  deadline: number;
  onEnd?: (ending: EndingEvent) => void;
}

/** A session as the server holds it: the log, what the log says is under way, and who is listening. */
export class Ledger {
  readonly log = new Log();
  readonly streams = new Set<EventStream>();
  readonly waiting = new Map<string, Waiting>();
  run: { id: string; controller: AbortController; hasAgent?: true } | undefined;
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
  toSettle(callId: string, type: RequestedEvent["type"]): Waiting {
    const waiting = this.waiting.get(callId);
    if (waiting?.event.type === type) return waiting;
    const call = JSON.stringify(callId);
    if (this.#answered.has(`${type} ${callId}`))
      throw refusal(409, `The call ${call} is already settled.`);
    throw refusal(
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
    for (const { event: asked, status, settledBy } of this.#fold.add(event)) {
      const name = `${asked.type} ${asked.call_id}`;
      if (!settledBy) {
        // From now, and not from `created_at`, so that a recorded log can be answered on any day.
        this.waiting.set(asked.call_id, { event: asked, deadline: this.#now() + WAIT_MS });
        this.#answered.delete(name);
      } else if (settledBy === event) {
        this.waiting.get(asked.call_id)?.onEnd?.(settledBy);
        this.waiting.delete(asked.call_id);
        if (status !== "voided" && status !== "superseded") this.#answered.add(name);
      }
    }

    if (isRunEnd(event)) {
      this.run?.controller.abort();
      this.run = undefined;
    } else if (event.type === "run_queued" || event.type === "run_started" || isRequested(event)) {
      const id = ("run_id" in event && event.run_id) || `run_${event.seq}`;
      this.run ??= { id, controller: new AbortController() };
    }
  }
}
