import { isRunEnd, type Logged } from "../../protocol/events.js";
import { RequestFold } from "../../protocol/fold.js";
import type { SubakoRequest } from "../../protocol/requests.js";
import { UnmatchedResults, type ReadPage } from "./unmatched-results.js";

/** What is known of a session's log. */
export interface LogView {
  requests: readonly SubakoRequest[];
  pending: readonly SubakoRequest[];
  bySeq: ReadonlyMap<number | undefined, SubakoRequest>;
  /** Every event from this seq on has been read. It is 0 once the log's start is reached. */
  readBackTo: number;
  /** When the oldest of those events happened. */
  readBackAt?: string | undefined;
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
  readBackTo: Infinity,
  hasWholeRun: false,
  pagesRead: 0,
};

/** The most kept events that one more page may cost to fold again. */
const REFOLDS_PER_PAGE = 2000;

function affectsRequests(event: Logged): boolean {
  return isRunEnd(event) || ("call_id" in event && event.type !== "tool_call");
}

function isSame(a: SubakoRequest, b: SubakoRequest): boolean {
  return (
    a.settledBy === b.settledBy &&
    a.result === b.result &&
    a.noResult === b.noResult &&
    a.askedAgain === b.askedAgain
  );
}

/**
 * The newest stretch of a log, which grows at both ends. Whatever ends a request comes after it, so
 * the stretch always has the true status of each request in it. It keeps only the events that matter.
 */
export class LogWindow {
  /** Every event up to this seq has been read. Undefined until a page has shown where the log ends. */
  head: number | undefined;
  #view = EMPTY_LOG;
  #readBackTo = Infinity;
  #readBackAt: string | undefined;
  #pagesRead = 0;
  /** The `before_seq` of the next older page. */
  #cursor: number | undefined;
  #unfolded: Logged[][] = [];
  #fold = new RequestFold();
  #changed = false;
  /** The events that made the requests what they are, or that may end one that is not read yet. */
  #kept: Logged[] = [];
  #results = new UnmatchedResults();
  #oldestEnding = Infinity;

  /** Reads the next older page. If that fails, nothing has changed. */
  async prepend(readPage: ReadPage): Promise<void> {
    const { items, next_cursor } = await readPage({ order: "desc", beforeSeq: this.#cursor });
    const loaded = await this.#results.load(items, readPage);
    this.head ??= items[0]?.seq ?? (next_cursor === null ? 0 : undefined);
    this.#cursor = next_cursor ?? 0;

    // An older page means folding again from the start. With much kept, several wait for one fold.
    const waiting = this.#unfolded.push(this.#results.match(items.filter(affectsRequests), loaded));
    if (next_cursor !== null && waiting * REFOLDS_PER_PAGE < this.#kept.length) return;
    this.#pagesRead += waiting;
    this.#readBackTo = this.#cursor;
    this.#readBackAt = items.at(-1)?.created_at ?? this.#readBackAt;
    if (this.#readBackTo === 0) this.#results.clear();
    this.#foldOlder(this.#unfolded.splice(0).flat());
  }

  #foldOlder(older: Logged[]): void {
    if (older.length === 0) return;
    this.#oldestEnding = older.findLast(isRunEnd)?.seq ?? this.#oldestEnding;
    const events = [...older, ...this.#kept].toSorted((a, b) => a.seq - b.seq);
    this.#fold = new RequestFold();
    this.#kept = [];
    for (const event of events) this.#add(event);
  }

  /** Takes newer events, in order and with no gap after `head`. Those already read are skipped. */
  append(events: readonly Logged[], nextCursor: number | null = null): void {
    for (const event of events) {
      if (event.seq <= (this.head ?? 0)) continue;
      this.head = event.seq;
      if (!affectsRequests(event)) continue;
      if (isRunEnd(event)) this.#oldestEnding = Math.min(this.#oldestEnding, event.seq);
      this.#add(event);
    }
    // Rows that are never sent need not be read twice.
    if (nextCursor !== null) this.head = Math.max(this.head ?? 0, nextCursor);
  }

  /** The same object for as long as nothing in it has changed, and the same for each request. */
  view(): LogView {
    const last = this.#view;
    const hasWholeRun = this.#readBackTo === 0 || this.#oldestEnding < Infinity;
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
      readBackTo: this.#readBackTo,
      readBackAt: this.#readBackAt,
      hasWholeRun,
      pagesRead: this.#pagesRead,
      head: this.head,
    };
    return this.#view;
  }

  #add(event: Logged): void {
    const changed = this.#fold.add(event).length > 0;
    this.#changed ||= changed;
    const mayEndAnUnreadOne = this.#readBackTo > 0 && event.seq <= this.#oldestEnding;
    // Keep run endings: they separate two requests that reuse a call id.
    const separatesRuns = isRunEnd(event) && !isRunEnd(this.#kept.at(-1) ?? event);
    if (changed || mayEndAnUnreadOne || separatesRuns) this.#kept.push(event);
  }
}
