import { isRunEnd, type Logged } from "../../protocol/events.js";
import { RequestFold } from "../../protocol/fold.js";
import type { EventPage } from "../../protocol/parse-event.js";
import type { SubakoRequest } from "../../protocol/requests.js";

/** What is known of a session's log. */
export interface LogView {
  requests: readonly SubakoRequest[];
  pending: readonly SubakoRequest[];
  bySeq: ReadonlyMap<number | undefined, SubakoRequest>;
  /** Every event from this seq on has been read. It is 0 once the log's start is reached. */
  floor: number;
  /** The newest run has been read whole, so nothing that is pending is missing. */
  hasWholeRun: boolean;
  pagesRead: number;
  /** The newest seq when this view was made. Events that change no request make no new view. */
  head?: number | undefined;
}

export const EMPTY_LOG: LogView = {
  requests: [],
  pending: [],
  bySeq: new Map(),
  floor: Infinity,
  hasWholeRun: false,
  pagesRead: 0,
};

/** The most kept events that one more page may cost to fold again. */
const REFOLDS_PER_PAGE = 2000;

function affectsRequests(event: Logged): boolean {
  return isRunEnd(event) || ("call_id" in event && event.type !== "tool_call");
}

function isSame(a: SubakoRequest, b: SubakoRequest): boolean {
  return a.settledBy === b.settledBy && a.result === b.result && a.askedAgain === b.askedAgain;
}

/**
 * The newest stretch of a log, which grows at both ends. Whatever ends a request comes after it, so
 * the stretch always has the true status of each request in it. It keeps only the events that matter.
 */
export class LogWindow {
  /** Every event up to this seq has been read. Undefined until a page has shown where the log ends. */
  head: number | undefined;
  #view = EMPTY_LOG;
  #floor = Infinity;
  #pagesRead = 0;
  #unfolded: EventPage[] = [];
  #fold = new RequestFold();
  #changed = false;
  /** The events that made the requests what they are, or that may end one that is not read yet. */
  #kept: Logged[] = [];
  /** Results that may belong to a request that is not read yet. A long run has many. */
  #unmatchedResults = new Map<string, Logged[]>();
  #oldestEnding = Infinity;

  /** The `before_seq` of the next older page. */
  get nextPage(): number | undefined {
    return this.#unfolded.at(-1)?.next_cursor ?? (this.#pagesRead === 0 ? undefined : this.#floor);
  }

  /** Takes the next older page, which is newest first. */
  prepend(page: EventPage): void {
    const { next_cursor } = page;
    this.head ??= page.items[0]?.seq ?? (next_cursor === null ? 0 : undefined);
    // An older page means folding again from the start. With much kept, several wait for one fold.
    const waiting = this.#unfolded.push(page);
    if (next_cursor !== null && waiting * REFOLDS_PER_PAGE < this.#kept.length) return;
    this.#pagesRead += waiting;
    this.#floor = next_cursor ?? 0;
    this.#foldOlder(this.#unfolded.splice(0).flatMap(({ items }) => items));
  }

  #foldOlder(items: Logged[]): void {
    const older: Logged[] = [];
    for (const event of items.filter(affectsRequests)) {
      if (isRunEnd(event)) {
        this.#oldestEnding = event.seq;
        this.#unmatchedResults.clear();
      }
      if (event.type === "tool_result") this.#setAside(event);
      else older.push(event);
      if ("call_id" in event && event.type !== "tool_result") {
        older.push(...(this.#unmatchedResults.get(event.call_id) ?? []));
        this.#unmatchedResults.delete(event.call_id);
      }
    }
    if (this.#floor === 0) this.#unmatchedResults.clear();
    if (older.length === 0) return;

    const events = [...older, ...this.#kept].toSorted((a, b) => a.seq - b.seq);
    this.#fold = new RequestFold();
    this.#kept = [];
    for (const event of events) this.#add(event);
  }

  /** Takes newer events, in order and with no gap after `head`. Those already read are skipped. */
  append(events: readonly Logged[]): void {
    for (const event of events) {
      if (event.seq <= (this.head ?? 0)) continue;
      this.head = event.seq;
      if (!affectsRequests(event)) continue;
      if (isRunEnd(event)) this.#oldestEnding = Math.min(this.#oldestEnding, event.seq);
      this.#add(event);
    }
  }

  /** The same object for as long as nothing in it has changed, and the same for each request. */
  view(): LogView {
    const last = this.#view;
    const hasWholeRun = this.#floor === 0 || this.#oldestEnding < Infinity;
    if (!this.#changed && last.pagesRead === this.#pagesRead && last.hasWholeRun === hasWholeRun)
      return last;

    let { requests, pending, bySeq } = last;
    if (this.#changed) {
      requests = this.#fold.requests.map((request) => {
        const known = last.bySeq.get(request.event.seq);
        return known && isSame(known, request) ? known : request;
      });
      pending = requests.filter(({ status }) => status === "pending");
      bySeq = new Map(requests.map((request) => [request.event.seq, request]));
    }
    this.#changed = false;
    this.#view = {
      requests,
      pending,
      bySeq,
      floor: this.#floor,
      hasWholeRun,
      pagesRead: this.#pagesRead,
      head: this.head,
    };
    return this.#view;
  }

  #add(event: Logged): void {
    const changed = this.#fold.add(event).length > 0;
    this.#changed ||= changed;
    const mayEndAnUnreadOne = this.#floor > 0 && event.seq <= this.#oldestEnding;
    // Keep run endings: they separate two requests that reuse a call id.
    const separatesRuns = isRunEnd(event) && !isRunEnd(this.#kept.at(-1) ?? event);
    if (changed || mayEndAnUnreadOne || separatesRuns) this.#kept.push(event);
  }

  #setAside(result: Logged & { call_id: string }): void {
    const others = this.#unmatchedResults.get(result.call_id) ?? [];
    this.#unmatchedResults.set(result.call_id, [...others, result]);
  }
}
