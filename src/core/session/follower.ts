import type { SubakoClient } from "../../client/create-client.js";
import { PAGE_SIZE, type ListOptions } from "../../client/pages.js";
import { isRetryable, waitBeforeRetry } from "../../client/retry.js";
import { childController, now } from "../../client/wait.js";
import type { SubakoError } from "../../protocol/error.js";
import type { Logged } from "../../protocol/events.js";
import type { EventPage } from "../../protocol/parse-event.js";
import type { ConnectionMonitor } from "./connection.js";
import { LogWindow, type LogView } from "./log-window.js";
import { LongReads, type Direction } from "./long-reads.js";

/** What a follower needs of its session. */
export interface FollowerDependencies {
  getClient: () => SubakoClient;
  sessionId: string;
  connection: ConnectionMonitor;
  /** Whether the log has been read far enough back for everyone who is looking at it. */
  isReadFarEnough(log: LogView): boolean;
  onChange(log: LogView): void;
  /** A read has worked while the connection was failing. */
  onRecovered(): void;
  /** A long read is under way, or none is any more. */
  onReading(direction: Direction | undefined): void;
}

/** Reads one session's log: backwards from its head as far as is needed, and forwards until stopped. */
export class Follower {
  #dependencies: FollowerDependencies;
  #log = new LogWindow();
  /** Aborts when the follower stops or fails. `retry` makes a new one. */
  #lifetime = new AbortController();
  /** The `#lifetime` under which older pages are being read, if they are. */
  #readingBack: AbortController | undefined;
  #watching: { controller: AbortController; poll: boolean } | undefined;
  #poll: boolean;
  /** The request for an older page that is under way. */
  #pageRequest: AbortController | undefined;
  #hasWatched = false;
  #failing = new Set<Direction>();
  #longReads = new LongReads((direction) => this.#dependencies.onReading(direction));

  constructor(dependencies: FollowerDependencies, poll: boolean) {
    this.#poll = poll;
    this.#dependencies = dependencies;
  }

  /** Every event up to this seq has been read. */
  get head(): number | undefined {
    return this.#log.head;
  }

  /** Reads the newest page, and publishes nothing. Call `update` once the result has been stored. */
  async loadNewestPage(): Promise<LogView> {
    const lifetime = (this.#readingBack = this.#lifetime);
    await this.#untilFailure(lifetime, this.#readOlderPage(lifetime.signal));
    if (this.#readingBack === lifetime) this.#readingBack = undefined;
    return this.#log.view();
  }

  /** Starts whatever reading is now called for. It is safe to call at any time. */
  update(poll = this.#poll): void {
    // The session has come on screen, so its page is asked for again, ahead of the background reads.
    if (this.#poll && !poll) this.#pageRequest?.abort();
    this.#poll = poll;
    const lifetime = this.#lifetime;
    if (lifetime.signal.aborted) return;
    if (this.#readingBack !== lifetime && this.#needsOlder())
      void this.#untilFailure(lifetime, this.#readBack(lifetime));
    if (this.#log.head !== undefined && this.#watching?.poll !== poll) {
      void this.#untilFailure(lifetime, this.#watch(poll));
    }
  }

  stop(): void {
    this.#lifetime.abort();
    this.#watching = undefined;
    this.#failing.clear();
    this.#longReads.end("older");
    this.#longReads.end("newer");
  }

  retry(): void {
    this.stop();
    this.#lifetime = new AbortController();
    this.update();
  }

  /** Reads to the log's head now, whatever the stream or the polling is doing. */
  async catchUp(signal: AbortSignal, onProgress?: () => void): Promise<void> {
    const { getClient, sessionId } = this.#dependencies;
    const startedAt = now();
    try {
      for (let cursor = this.#log.head ?? null; cursor !== null;) {
        // The polling may have read further meanwhile.
        const afterSeq = Math.max(cursor, this.#log.head ?? 0);
        const page = await getClient().listEvents(sessionId, {
          order: "asc",
          limit: PAGE_SIZE,
          afterSeq,
          signal,
        });
        this.#log.append(page.items, page.next_cursor);
        cursor = page.next_cursor;
        if (cursor === null) break;
        this.#longReads.continue("newer", startedAt);
        onProgress?.();
      }
    } finally {
      this.#longReads.end("newer");
    }
    this.#publish();
    // This read has worked, so whatever had failed may work now too.
    if (this.#lifetime.signal.aborted || this.#failing.size > 0) this.#dependencies.onRecovered();
  }

  /** Takes the event in a settle's reply, unless an unread one comes before it. Says whether it did. */
  append(event: Logged): boolean {
    if (event.seq > (this.#log.head ?? -Infinity) + 1) return false;
    this.#log.append([event]);
    this.#publish();
    return true;
  }

  #needsOlder(): boolean {
    const log = this.#log.view();
    return log.readBackTo > 0 && !(log.hasWholeRun && this.#dependencies.isReadFarEnough(log));
  }

  async #readBack(lifetime: AbortController): Promise<void> {
    this.#readingBack = lifetime;
    const startedAt = now();
    while (this.#needsOlder()) {
      await this.#readOlderPage(lifetime.signal);
      this.#publish();
      this.update();
      if (this.#needsOlder()) this.#longReads.continue("older", startedAt);
    }
    this.#longReads.end("older");
    this.#readingBack = undefined;
  }

  /** Retries until it has the page, or nobody needs it any more. */
  async #readOlderPage(signal: AbortSignal): Promise<void> {
    for (let failureCount = 0; this.#needsOlder();) {
      const request = (this.#pageRequest = childController(signal));
      try {
        await this.#log.prepend((options) => this.#readPage(options, request.signal));
        break;
      } catch (error) {
        signal.throwIfAborted();
        if (request.signal.aborted) continue;
        if (!isRetryable(error)) throw error;
        this.#onFailure("older", error);
        await waitBeforeRetry(failureCount++, error, signal);
      } finally {
        request.abort();
      }
    }
    this.#onSuccess("older");
  }

  async #readPage(options: ListOptions, signal: AbortSignal): Promise<EventPage> {
    const { getClient, sessionId } = this.#dependencies;
    const priority = this.#poll ? "low" : "high";
    const page = await getClient().listEvents(sessionId, {
      ...options,
      limit: PAGE_SIZE,
      background: true,
      priority,
      signal,
    });
    signal.throwIfAborted();
    return page;
  }

  async #watch(poll: boolean): Promise<void> {
    const { getClient, sessionId } = this.#dependencies;
    this.#watching?.controller.abort();
    const controller = childController(this.#lifetime.signal);
    this.#watching = { controller, poll };
    const { signal } = controller;
    const options = { afterSeq: this.#log.head, signal, poll, atHead: !this.#hasWatched };
    this.#hasWatched = true;

    let backlogSince: number | undefined;
    for await (const update of getClient().watchLog(sessionId, options)) {
      if (signal.aborted) return;
      if (update.status === "reconnecting") {
        this.#onFailure("newer", update.error);
        continue;
      }
      this.#log.append(update.events);
      // A request in the middle of a backlog may be settled by its end, and must not flash.
      if (update.more) {
        this.#longReads.continue("newer", (backlogSince ??= now()));
        continue;
      }
      backlogSince = undefined;
      this.#longReads.end("newer");
      this.#onSuccess("newer");
      this.#publish();
    }
  }

  #onFailure(direction: Direction, error: SubakoError): void {
    this.#failing.add(direction);
    this.#dependencies.connection.fail(error, { fatal: false });
  }

  /** The connection is good only when reading works in both directions. */
  #onSuccess(direction: Direction): void {
    this.#failing.delete(direction);
    if (this.#failing.size === 0) this.#dependencies.connection.succeed();
  }

  /** An error that gets this far cannot be retried, and stops the follower. */
  async #untilFailure(lifetime: AbortController, task: Promise<void>): Promise<void> {
    try {
      await task;
    } catch (error) {
      if (lifetime.signal.aborted) return;
      this.stop();
      this.#dependencies.connection.fail(error, { fatal: true });
    }
  }

  #publish(): void {
    this.#dependencies.onChange(this.#log.view());
  }
}
