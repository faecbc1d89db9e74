import { SubakoError } from "../protocol/error.js";
import { parsePage, type EventPage } from "../protocol/parse-event.js";
import type { Priority } from "./read-queue.js";
import { MAX_BODY, readAll, type Transport } from "./transport.js";

/** The most events that Subako puts on a page. */
export const PAGE_SIZE = 200;
/** Each page that is too large has cost a download of 64 MB, so the limit falls steeply. */
const SHRINK_BY = 8;

/** Options of `listEvents`. */
export interface ListOptions {
  /** Oldest first (`asc`) or newest first (`desc`). Default: `"desc"`. */
  order?: "asc" | "desc";
  /** The page size, from 1 to 200. A page may have fewer events. */
  limit?: number;
  /** Only events after this `seq`. */
  afterSeq?: number;
  /** Only events before this `seq`. */
  beforeSeq?: number;
  /** Cancels the request. */
  signal?: AbortSignal;
  /** Queue the request with the client's polling, and do not retry it. Default: `false`. */
  background?: boolean;
  /** With `background`: `high` goes ahead of other queued requests. Default: `"low"`. */
  priority?: Priority;
}

/** Reads pages of logs. Where a session's events are large, it asks for fewer at a time. */
export class PageReader {
  #transport: Transport;
  #reducedLimits = new Map<string, number>();

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  async read(sessionId: string, options: ListOptions, signal: AbortSignal): Promise<EventPage> {
    const { order, afterSeq, beforeSeq } = options;
    const page = parsePage(await this.#readText(sessionId, options, signal));
    // A cursor that stands still, as behind a proxy that drops the query, would be walked forever.
    if (page && page.next_cursor !== (order === "asc" ? afterSeq : beforeSeq)) return page;
    throw new SubakoError("invalid_response", "The reply is not the page that was asked for.");
  }

  async #readText(sessionId: string, options: ListOptions, signal: AbortSignal): Promise<string> {
    const reduced = this.#reducedLimits.get(sessionId);
    const limit = reduced ? Math.min(reduced, options.limit ?? PAGE_SIZE) : options.limit;
    const query = {
      order: options.order,
      limit,
      after_seq: options.afterSeq,
      before_seq: options.beforeSeq,
    };
    try {
      const text = await readAll(
        this.#transport.send({ sessionId, path: ["events"], query, signal }),
      );
      if (reduced && text.length < MAX_BODY / 4)
        this.#reducedLimits.set(sessionId, Math.min(reduced * 2, PAGE_SIZE));
      return text;
    } catch (error) {
      if (!(error instanceof SubakoError) || error.code !== "too_large" || limit === 1) throw error;
      this.#reducedLimits.set(sessionId, Math.max(1, Math.floor((limit ?? PAGE_SIZE) / SHRINK_BY)));
      return this.#readText(sessionId, options, signal);
    }
  }
}
