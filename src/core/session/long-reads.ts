import { now } from "../../client/wait.js";

/** A read of many pages that has lasted this long is worth a word to the person. */
const LONG_READ_MS = 1500;

export type Direction = "older" | "newer";

/** Notices when a log is taking long to read. It looks at the time between pages, and keeps no timer. */
export class LongReads {
  #directions = new Set<Direction>();
  #onChange: (direction: Direction | undefined) => void;

  constructor(onChange: (direction: Direction | undefined) => void) {
    this.#onChange = onChange;
  }

  /** A read that began at `startedAt` has more pages to go. */
  continue(direction: Direction, startedAt: number): void {
    if (now() - startedAt < LONG_READ_MS) return;
    this.#directions.add(direction);
    this.#report();
  }

  end(direction: Direction): void {
    if (this.#directions.delete(direction)) this.#report();
  }

  #report(): void {
    this.#onChange(this.#directions.has("newer") ? "newer" : [...this.#directions][0]);
  }
}
