import { SubakoError } from "../protocol/error.js";
import { ReadQueue, READS_AT_ONCE, type ReadOptions } from "./read-queue.js";
import { backoff, jitter } from "./retry.js";
import { now, sleep } from "./wait.js";

/** Past this many polled sessions the interval grows, so that the total rate stays level. */
const SESSIONS_PER_INTERVAL = 20;
const MAX_SLOWDOWN = 8;
const SLOWDOWN_LASTS_MS = 5 * 60_000;

/**
 * Shares a client's connections among the sessions that it follows. A browser gives an HTTP/1.1
 * host six: by default streams take two and background reads up to three, so an answer never waits.
 */
export class Scheduler {
  /** How many sessions are being followed. */
  followers = 0;
  #freeStreams: number;
  #intervalMs: number;
  #reads = new ReadQueue((signal) => this.#waitOutRateLimit(signal));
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

  /** Whether so many sessions are followed that reading them all at once would be a burst. */
  get isCrowded(): boolean {
    return this.followers > SESSIONS_PER_INTERVAL;
  }

  /** Runs a background read in its turn. */
  read<T>(send: (signal: AbortSignal) => Promise<T>, options: ReadOptions): Promise<T> {
    const sendAndRecord = (signal: AbortSignal) =>
      send(signal).catch((error: unknown) => {
        this.recordFailure(error);
        throw error;
      });
    return this.#reads.run(sendAndRecord, options);
  }

  /** After a 429, all background reads wait, and then come less often. */
  recordFailure(error: unknown): void {
    if (!(error instanceof SubakoError) || error.status !== 429) return;
    const slowdown = Math.min(this.#slowdown() * 2, MAX_SLOWDOWN);
    const until = Math.max(this.#rateLimit.until, now() + backoff(slowdown / 2, error));
    this.#rateLimit = { slowdown, at: now(), until };
  }

  async #waitOutRateLimit(signal: AbortSignal): Promise<void> {
    while (this.#rateLimit.until > now()) await sleep(this.#rateLimit.until - now(), signal);
    // Reads that have queued up during that wait must not all come at once after it.
    const gap = (this.#intervalMs / SESSIONS_PER_INTERVAL) * READS_AT_ONCE * this.#slowdown();
    if (this.#slowdown() > 1) await sleep(gap, signal);
  }

  #slowdown(): number {
    const { slowdown, at } = this.#rateLimit;
    return now() - at < SLOWDOWN_LASTS_MS ? slowdown : 1;
  }
}
