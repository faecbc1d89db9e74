import type { ListOptions } from "../../client/pages.js";
import { isRunEnd, type Logged } from "../../protocol/events.js";
import type { EventPage } from "../../protocol/parse-event.js";
import { isAnswer } from "../../protocol/requests.js";

/** A request and its result are seldom further apart than this many pages. */
const PAGES_KEPT_WHOLE = 2;

export type ReadPage = (options: ListOptions) => Promise<EventPage>;

/**
 * Results that were met while reading a log backwards, before the answer that they may follow. Most
 * belong to no request, and a long run has many, so only the latest pages' are kept whole. Of the
 * others only the seq is kept, and one that does turn out to be needed is read again.
 */
export class UnmatchedResults {
  /** Each call's earliest result so far, which is the only one that a request takes. */
  #seqs = new Map<string, number>();
  #recentPages: Map<number, Logged>[] = [];

  /** Makes sure that the results for the answers on a page are at hand. It changes nothing else. */
  async load(items: readonly Logged[], readPage: ReadPage): Promise<Map<number, Logged>> {
    const events = new Map(this.#recentPages.flatMap((page) => [...page]));
    const wanted = items.flatMap((event) =>
      isAnswer(event) ? (this.#seqs.get(event.call_id) ?? []) : [],
    );
    for (const seq of wanted.toSorted((a, b) => a - b)) {
      if (events.has(seq)) continue;
      const page = await readPage({ order: "asc", afterSeq: seq - 1 });
      for (const event of page.items) if (wanted.includes(event.seq)) events.set(event.seq, event);
    }
    return events;
  }

  /** A page's events, newest first, with each result left out until the answer before it is met. */
  match(items: readonly Logged[], loaded: ReadonlyMap<number, Logged>): Logged[] {
    const results = new Map<number, Logged>();
    const matched: Logged[] = [];
    for (const event of items) {
      if (event.type === "tool_result") {
        this.#seqs.set(event.call_id, event.seq);
        results.set(event.seq, event);
        continue;
      }
      if (isRunEnd(event)) this.clear();
      if (isAnswer(event)) {
        const seq = this.#seqs.get(event.call_id) ?? 0;
        const result = results.get(seq) ?? loaded.get(seq);
        if (result) matched.push(result);
        this.#seqs.delete(event.call_id);
      }
      matched.push(event);
    }
    this.#recentPages = [...this.#recentPages, results].slice(-PAGES_KEPT_WHOLE);
    return matched;
  }

  clear(): void {
    this.#seqs.clear();
    this.#recentPages = [];
  }
}
