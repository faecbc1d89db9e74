import { abortable, childController, now } from "./wait.js";

export const READS_AT_ONCE = 2;
/** A read is slow once it has taken this long, or three times what reads take lately. */
const SLOW_AFTER_MS = 300;
const DURATIONS_KEPT = 5;

/** The priority of a queued request. Use `high` for a session that is on screen. */
export type Priority = "high" | "low";

export interface ReadOptions {
  sessionId: string;
  priority: Priority;
  signal: AbortSignal;
}

interface Read {
  isSlow: boolean;
  start: () => void;
  controller: AbortController;
}

/**
 * Runs background reads two at a time, and never lets a session that hangs hold up the others. One
 * slow read gets a third connection. Other slow ones run only while no quick one needs their place.
 */
export class ReadQueue {
  #running = new Set<Read>();
  /** In the order that they are served. */
  #waiting = {
    high: new Set<Read>(),
    highSlow: new Set<Read>(),
    low: new Set<Read>(),
    lowSlow: new Set<Read>(),
  };
  #slowSessions = new Set<string>();
  #durations: number[] = [];
  #waitToSend: (signal: AbortSignal) => Promise<void>;

  /** `waitToSend` runs in each read's turn, and does not count towards its time. */
  constructor(waitToSend: (signal: AbortSignal) => Promise<void>) {
    this.#waitToSend = waitToSend;
  }

  async run<T>(send: (signal: AbortSignal) => Promise<T>, options: ReadOptions): Promise<T> {
    const { sessionId, priority, signal } = options;
    for (;;) {
      const controller = childController(signal);
      const read: Read = { isSlow: this.#slowSessions.has(sessionId), start: () => {}, controller };
      const queue = this.#waiting[read.isSlow ? (`${priority}Slow` as const) : priority];
      const turn = new Promise<void>((resolve) => (read.start = resolve));
      queue.add(read);
      this.#advance();
      try {
        await abortable(turn, controller.signal);
        await this.#waitToSend(controller.signal);
        return await this.#time(read, sessionId, send(controller.signal));
      } catch (error) {
        const hasMadeWay = controller.signal.aborted && !signal.aborted;
        if (!hasMadeWay) throw error;
      } finally {
        controller.abort();
        queue.delete(read);
        this.#running.delete(read);
        this.#advance();
      }
    }
  }

  async #time<T>(read: Read, sessionId: string, reply: Promise<T>): Promise<T> {
    const startedAt = now();
    const usual = this.#durations.length > 0 ? Math.min(...this.#durations) : 0;
    const markSlow = () => {
      read.isSlow = true;
      this.#slowSessions.add(sessionId);
      this.#advance();
    };
    const timer = setTimeout(markSlow, Math.max(SLOW_AFTER_MS, 3 * usual));
    try {
      const result = await reply;
      this.#durations = [...this.#durations, now() - startedAt].slice(-DURATIONS_KEPT);
      this.#slowSessions.delete(sessionId);
      return result;
    } finally {
      clearTimeout(timer);
    }
  }

  #advance(): void {
    for (const queue of Object.values(this.#waiting)) {
      for (const read of queue) {
        if (!this.#makeRoomFor(read)) break;
        queue.delete(read);
        this.#running.add(read);
        read.start();
      }
    }
  }

  #makeRoomFor(read: Read): boolean {
    const slow = [...this.#running].filter(({ isSlow }) => isSlow);
    if (this.#running.size < READS_AT_ONCE + (read.isSlow || slow.length > 0 ? 1 : 0)) return true;
    // The oldest slow read always runs to its end, so that each gets there in time.
    const youngest = slow.slice(1).at(-1);
    if (read.isSlow || !youngest) return false;
    this.#running.delete(youngest);
    youngest.controller.abort();
    return true;
  }
}
