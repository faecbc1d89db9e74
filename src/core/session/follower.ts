import type { SubakoClient } from "../../client/create-client.js";
import { PAGE_SIZE } from "../../client/log-reader.js";
import { isRetryable, waitBeforeRetry } from "../../client/retry.js";
import { childController } from "../../client/wait.js";
import type { SubakoError } from "../../protocol/error.js";
import type { Logged } from "../../protocol/events.js";
import type { ConnectionMonitor } from "./connection.js";
import { LogWindow, type LogView } from "./log-window.js";

/** What a follower needs of its session. */
export interface FollowerDependencies {
  client: SubakoClient;
  sessionId: string;
  connection: ConnectionMonitor;
  /** Whether the log has been read far enough back for everyone who is looking at it. */
  isReadFarEnough(log: LogView): boolean;
  onChange(log: LogView): void;
}

/** Reads one session's log: backwards from its head as far as is needed, and forwards until stopped. */
export class Follower {
  #dependencies: FollowerDependencies;
  #log = new LogWindow();
  /** Aborts when the follower stops or fails. `retry` makes a new one. */
  #run = new AbortController();
  /** The run that is reading older pages, if one is. */
  #readingBack: AbortController | undefined;
  #watching: { controller: AbortController; poll: boolean } | undefined;
  #poll = true;
  #hasWatched = false;
  #failing = new Set<"older" | "newer">();

  constructor(dependencies: FollowerDependencies) {
    this.#dependencies = dependencies;
  }

  /** Every event up to this seq has been read. */
  get head(): number | undefined {
    return this.#log.head;
  }

  /** Reads the newest page, and publishes nothing. Call `update` once the result has been stored. */
  async loadNewestPage(): Promise<LogView> {
    const run = (this.#readingBack = this.#run);
    await this.#untilFailure(run, this.#readOlderPage(run.signal));
    if (this.#readingBack === run) this.#readingBack = undefined;
    return this.#log.view();
  }

  /** Starts whatever reading is now called for. It is safe to call at any time. */
  update(poll = this.#poll): void {
    this.#poll = poll;
    const run = this.#run;
    if (run.signal.aborted) return;
    if (this.#readingBack !== run && this.#needsOlder())
      void this.#untilFailure(run, this.#readBack(run));
    if (this.#log.head !== undefined && this.#watching?.poll !== poll) {
      void this.#untilFailure(run, this.#watch(poll));
    }
  }

  stop(): void {
    this.#run.abort();
    this.#watching = undefined;
    this.#failing.clear();
  }

  retry(): void {
    this.stop();
    this.#run = new AbortController();
    this.update();
  }

  /** Reads to the log's head now, whatever the stream or the polling is doing. */
  async catchUp(signal: AbortSignal): Promise<void> {
    const { client, sessionId } = this.#dependencies;
    for (let afterSeq = this.#log.head ?? null; afterSeq !== null;) {
      const page = await client.listEvents(sessionId, {
        order: "asc",
        limit: PAGE_SIZE,
        afterSeq,
        signal,
      });
      this.#log.append(page.items);
      afterSeq = page.next_cursor;
    }
    this.#publish();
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
    return log.floor > 0 && !(log.hasWholeRun && this.#dependencies.isReadFarEnough(log));
  }

  async #readBack(run: AbortController): Promise<void> {
    this.#readingBack = run;
    while (this.#needsOlder()) {
      await this.#readOlderPage(run.signal);
      this.#publish();
      this.update();
    }
    this.#readingBack = undefined;
  }

  /** Retries until it has the page, or nobody needs it any more. */
  async #readOlderPage(signal: AbortSignal): Promise<void> {
    const { client, sessionId } = this.#dependencies;
    const options = { order: "desc", limit: PAGE_SIZE, background: true, signal } as const;
    for (let failureCount = 0; this.#needsOlder(); failureCount++) {
      try {
        const page = await client.listEvents(sessionId, {
          ...options,
          beforeSeq: this.#log.nextPage,
        });
        signal.throwIfAborted();
        this.#log.prepend(page);
        break;
      } catch (error) {
        if (signal.aborted || !isRetryable(error)) throw error;
        this.#onFailure("older", error);
        await waitBeforeRetry(failureCount, error, signal);
      }
    }
    this.#onSuccess("older");
  }

  async #watch(poll: boolean): Promise<void> {
    const { client, sessionId } = this.#dependencies;
    this.#watching?.controller.abort();
    const controller = childController(this.#run.signal);
    this.#watching = { controller, poll };
    const { signal } = controller;
    const options = { afterSeq: this.#log.head, signal, poll, atHead: !this.#hasWatched };
    this.#hasWatched = true;

    for await (const update of client.watchLog(sessionId, options)) {
      if (signal.aborted) return;
      if (update.status === "reconnecting") {
        this.#onFailure("newer", update.error);
        continue;
      }
      this.#log.append(update.events);
      // A request in the middle of a backlog may be settled by its end, and must not flash.
      if (update.more) continue;
      this.#onSuccess("newer");
      this.#publish();
    }
  }

  #onFailure(direction: "older" | "newer", error: SubakoError): void {
    this.#failing.add(direction);
    this.#dependencies.connection.fail(error, { fatal: false });
  }

  /** The connection is good only when reading works in both directions. */
  #onSuccess(direction: "older" | "newer"): void {
    this.#failing.delete(direction);
    if (this.#failing.size === 0) this.#dependencies.connection.succeed();
  }

  /** An error that gets this far cannot be retried, and stops the follower. */
  async #untilFailure(run: AbortController, task: Promise<void>): Promise<void> {
    try {
      await task;
    } catch (error) {
      if (run.signal.aborted) return;
      this.stop();
      this.#dependencies.connection.fail(error, { fatal: true });
    }
  }

  #publish(): void {
    this.#dependencies.onChange(this.#log.view());
  }
}
