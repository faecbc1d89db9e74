import { SubakoError } from "../protocol/error.js";
import { backoff, jitter } from "./retry.js";
import { abortable, now, sleep } from "./wait.js";

const READS_AT_ONCE = 2;
/** Past this many polled sessions the interval grows, so that the total rate stays level. */
const SESSIONS_PER_INTERVAL = 20;
const MAX_SLOWDOWN = 8;
const SLOWDOWN_LASTS_MS = 5 * 60_000;

/**
 * Shares a client's connections among the sessions that it follows. A browser gives an HTTP/1.1
 * host six: by default streams take two and background reads two, so an answer never waits.
 */
export class Scheduler {
  /** How many sessions are being followed. */
  followers = 0;
  #freeStreams: number;
  #intervalMs: number;
  #reading = 0;
  #queue = new Set<() => void>();
  #rateLimit = { slowdown: 1, at: -Infinity, until: 0 };

  constructor(maxStreams: number, intervalMs: number) {
    this.#freeStreams = maxStreams;
    this.#intervalMs = intervalMs;
  }

  acquireStream(): boolean {
    if (this.#freeStreams <= 0) return false;
    this.#freeStreams--;
    return true;
  }

  releaseStream(): void {
    this.#freeStreams++;
  }

  /** How long a session without a stream waits between reads. */
  interval(): number {
    const crowd = Math.max(1, this.followers / SESSIONS_PER_INTERVAL);
    return jitter(this.#intervalMs * crowd * this.#slowdown());
  }

  /** Runs a background read in its turn. */
  async read<T>(send: () => Promise<T>, signal: AbortSignal): Promise<T> {
    let start = () => {};
    const turn = new Promise<void>((resolve) => (start = resolve));
    this.#queue.add(start);
    this.#advance();
    try {
      await abortable(turn, signal);
      while (this.#rateLimit.until > now()) await sleep(this.#rateLimit.until - now(), signal);
      // Reads that have queued up during that wait must not all come at once after it.
      const gap = (this.#intervalMs / SESSIONS_PER_INTERVAL) * READS_AT_ONCE * this.#slowdown();
      if (this.#slowdown() > 1) await sleep(gap, signal);
      return await send();
    } catch (error) {
      this.recordFailure(error);
      throw error;
    } finally {
      // Still in the queue, it never had a turn to give back.
      if (!this.#queue.delete(start)) this.#reading--;
      this.#advance();
    }
  }

  /** After a 429, all background reads wait, and then come less often. */
  recordFailure(error: unknown): void {
    if (!(error instanceof SubakoError) || error.status !== 429) return;
    const slowdown = Math.min(this.#slowdown() * 2, MAX_SLOWDOWN);
    const until = Math.max(this.#rateLimit.until, now() + backoff(slowdown / 2, error));
    this.#rateLimit = { slowdown, at: now(), until };
  }

  #advance(): void {
    for (const start of this.#queue) {
      if (this.#reading >= READS_AT_ONCE) return;
      this.#queue.delete(start);
      this.#reading++;
      start();
    }
  }

  #slowdown(): number {
    const { slowdown, at } = this.#rateLimit;
    return now() - at < SLOWDOWN_LASTS_MS ? slowdown : 1;
  }
}
