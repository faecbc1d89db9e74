import { createParser } from "eventsource-parser";
import { SubakoError } from "../protocol/error.js";
import type { Logged } from "../protocol/events.js";
import { parseLogged, type EventPage } from "../protocol/parse-event.js";
import { backoff, isRetryable, waitBeforeRetry } from "./retry.js";
import type { Scheduler } from "./scheduler.js";
import { MAX_BODY, tooLarge } from "./transport.js";
import { childController, isPageHidden, now, onPageChange, sleep } from "./wait.js";

/** A stream that lasted this long was healthy, so its end does not add to the backoff. */
const HEALTHY_MS = 10_000;

/** What `watchLog` yields: new events, or a connection error. */
export type LogUpdate =
  | {
      /** `live` over a stream, or `polling` without one. */
      status: "live" | "polling";
      /** What has been added since the last update, in order. It may be nothing. */
      events: Logged[];
      /** More has been added already, and comes next. */
      more: boolean;
    }
  | { status: "reconnecting"; error: SubakoError };

/** The two ways to read a session's log. */
export interface LogRoutes {
  stream(afterSeq: number, signal: AbortSignal): AsyncIterable<string>;
  page(afterSeq: number, signal: AbortSignal): Promise<EventPage>;
  head(signal: AbortSignal): Promise<number>;
}

/** Follows a log by stream where it can and by pages where it cannot. No event comes twice. */
export class LogReader {
  #routes: LogRoutes;
  #scheduler: Scheduler;
  #cursor: number | undefined;
  #serverRetryMs = 0;

  constructor(routes: LogRoutes, scheduler: Scheduler, afterSeq: number | undefined) {
    this.#routes = routes;
    this.#scheduler = scheduler;
    this.#cursor = afterSeq;
  }

  /** Runs until the signal aborts, which ends it quietly, or a failure cannot be retried, which throws. */
  async *follow(
    signal: AbortSignal,
    poll: boolean,
    startsAtHead?: boolean,
  ): AsyncGenerator<LogUpdate> {
    let readFailures = 0;
    let streamFailures = 0;
    // A known backlog is read by pages, since a stream does not say where it ends.
    let atHead = startsAtHead;
    let nextStreamAt = 0;

    this.#scheduler.followers++;
    try {
      while (!signal.aborted) {
        try {
          this.#cursor ??= await this.#routes.head(signal);
          const wantsStream = !poll && !isPageHidden() && now() >= nextStreamAt;
          if (atHead !== false && wantsStream && this.#scheduler.acquireStream()) {
            const startedAt = now();
            const failure = yield* this.#stream(signal);
            streamFailures = now() - startedAt > HEALTHY_MS && !failure ? 0 : streamFailures + 1;
            const delay = Math.max(backoff(streamFailures - 1, failure), this.#serverRetryMs);
            nextStreamAt = now() + delay;
            this.#scheduler.recordFailure(failure);
          } else if (atHead) {
            const untilStream = nextStreamAt > now() ? nextStreamAt - now() : Infinity;
            // When the tab comes back, what is on screen is read at once. A large inbox keeps its pace.
            const wake = !poll || !this.#scheduler.isCrowded;
            await sleep(Math.min(this.#scheduler.interval(), untilStream), signal, wake);
          }
          // Pages get through where a proxy holds streams back.
          yield* this.#pages(signal);
          atHead = true;
          readFailures = 0;
        } catch (error) {
          if (signal.aborted || !isRetryable(error)) throw error;
          atHead = false;
          yield { status: "reconnecting", error };
          await waitBeforeRetry(readFailures++, error, signal);
        }
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#scheduler.followers--;
    }
  }

  /** Reads one stream to its end, and returns the failure that ended it, if one did. */
  async *#stream(signal: AbortSignal): AsyncGenerator<LogUpdate, SubakoError | undefined> {
    const connection = childController(signal);
    const stopWatching = onPageChange(() => isPageHidden() && connection.abort());
    const frames: string[] = [];
    let overflowed = false;
    const parser = createParser({
      maxBufferSize: MAX_BODY,
      onEvent: ({ event, data }) => event !== "delta" && frames.push(data),
      onRetry: (ms) => (this.#serverRetryMs = ms),
      onError: ({ type }) => (overflowed ||= type === "max-buffer-size-exceeded"),
    });

    try {
      for await (const chunk of this.#routes.stream(this.#cursor ?? 0, connection.signal)) {
        parser.feed(chunk);
        if (overflowed || frames.some((frame) => frame.length > MAX_BODY)) {
          throw tooLarge("An event");
        }
        const events = frames.splice(0).map(parseLogged);
        yield { status: "live", events: this.#unseen(events), more: false };
      }
      return undefined;
    } catch (error) {
      if (connection.signal.aborted && !signal.aborted) return undefined;
      // A proxy may refuse only streams, so pages get their say. A second 401 has had its own.
      const isRejected = error instanceof SubakoError && error.status > 0 && error.status !== 401;
      if (isRejected || (isRetryable(error) && error.code !== "token_failed")) return error;
      throw error;
    } finally {
      stopWatching();
      connection.abort();
      this.#scheduler.releaseStream();
    }
  }

  async *#pages(signal: AbortSignal): AsyncGenerator<LogUpdate> {
    for (let after = this.#cursor ?? null; after !== null;) {
      const page = await this.#routes.page(after, signal);
      after = page.next_cursor;
      const events = this.#unseen(page.items);
      // Rows that are never sent need not be read twice.
      this.#cursor = Math.max(this.#cursor ?? 0, after ?? 0);
      yield { status: "polling", events, more: after !== null };
    }
  }

  #unseen(events: (Logged | undefined)[]): Logged[] {
    const unseen: Logged[] = [];
    for (const event of events) {
      if (!event || event.seq <= (this.#cursor ?? 0)) continue;
      this.#cursor = event.seq;
      unseen.push(event);
    }
    return unseen;
  }
}
