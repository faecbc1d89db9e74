import type { SubakoClient } from "../../client/create-client.js";
import { PAGE_SIZE } from "../../client/log-reader.js";
import { isPassing, recover } from "../../client/retry.js";
import { childController } from "../../client/wait.js";
import type { Logged } from "../../protocol/events.js";
import { LogWindow, type LogView } from "./log-window.js";

/** What a follower needs of its session. */
export interface FollowerHost {
  /** Whether the log has been read far enough back for everyone who is looking at it. */
  isDeepEnough(view: LogView): boolean;
  publish(view: LogView, head: number): void;
  /** A read has worked, or it has failed. A `final` failure stops the follower until `retry`. */
  report(fault?: { error: unknown; final: boolean }): void;
}

/** Reads one session's log: backwards from its head as far as is needed, and forwards for good. */
export class Follower {
  #client: SubakoClient;
  #sessionId: string;
  #host: FollowerHost;
  #log = new LogWindow();
  #run = new AbortController();
  #walking: AbortController | undefined;
  #watching: { controller: AbortController; poll: boolean } | undefined;
  #poll = true;
  #hasWatched = false;
  #failing = new Set<"walk" | "watch">();

  constructor(client: SubakoClient, sessionId: string, host: FollowerHost) {
    this.#client = client;
    this.#sessionId = sessionId;
    this.#host = host;
  }

  /** Starts whatever reading is now called for. It is safe to call at any time. */
  update(poll = this.#poll): void {
    this.#poll = poll;
    if (this.#run.signal.aborted) return;
    if (this.#walking !== this.#run && this.#needsOlder()) void this.#guarded(this.#walkBack());
    if (this.#log.head !== undefined && this.#watching?.poll !== poll) {
      void this.#guarded(this.#watch(poll));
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
    for (let afterSeq = this.#log.head ?? null; afterSeq !== null;) {
      const options = { order: "asc", limit: PAGE_SIZE, afterSeq, signal } as const;
      const page = await this.#client.listEvents(this.#sessionId, options);
      this.#log.append(page.items);
      afterSeq = page.next_cursor;
    }
    this.#publish();
  }

  /** Takes a settle's reply, and says whether it could: it must not jump over an unread event. */
  accept(event: Logged): boolean {
    if (event.seq > (this.#log.head ?? -Infinity) + 1) return false;
    this.#log.append([event]);
    this.#publish();
    return true;
  }

  #needsOlder(): boolean {
    const view = this.#log.view();
    return view.floor > 0 && !(view.whole && this.#host.isDeepEnough(view));
  }

  async #walkBack(): Promise<void> {
    const { signal } = (this.#walking = this.#run);
    for (let failures = 0; this.#needsOlder();) {
      try {
        const options = { order: "desc", limit: PAGE_SIZE, background: true, signal } as const;
        const beforeSeq = this.#log.nextPage;
        const page = await this.#client.listEvents(this.#sessionId, { ...options, beforeSeq });
        signal.throwIfAborted();
        this.#log.prepend(page);
        failures = 0;
        this.#report("walk");
        this.#publish();
        this.update();
      } catch (error) {
        if (signal.aborted) return;
        if (!isPassing(error)) throw error;
        this.#report("walk", error);
        // An abort ends the wait, and the next read then ends the walk.
        await recover(failures++, error, signal).catch(() => {});
      }
    }
    this.#walking = undefined;
    if (this.#failing.has("walk")) this.#report("walk");
  }

  async #watch(poll: boolean): Promise<void> {
    this.#watching?.controller.abort();
    const controller = childController(this.#run.signal);
    this.#watching = { controller, poll };
    const options = {
      afterSeq: this.#log.head,
      signal: controller.signal,
      poll,
      atHead: !this.#hasWatched,
    };
    this.#hasWatched = true;

    for await (const update of this.#client.watchLog(this.#sessionId, options)) {
      if (controller.signal.aborted) return;
      if (update.status === "reconnecting") {
        this.#report("watch", update.error);
        continue;
      }
      this.#log.append(update.events);
      // A request in the middle of a backlog may be settled by its end, and must not flash.
      if (update.more) continue;
      this.#report("watch");
      this.#publish();
    }
  }

  /** All is well only when both ways of reading are. */
  #report(reading: "walk" | "watch", error?: unknown): void {
    if (error) this.#failing.add(reading);
    else this.#failing.delete(reading);
    if (error) this.#host.report({ error, final: false });
    else if (this.#failing.size === 0) this.#host.report();
  }

  async #guarded(task: Promise<void>): Promise<void> {
    try {
      await task;
    } catch (error) {
      this.stop();
      this.#host.report({ error, final: true });
    }
  }

  #publish(): void {
    if (this.#log.head !== undefined) this.#host.publish(this.#log.view(), this.#log.head);
  }
}
