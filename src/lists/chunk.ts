import { Subscribable, type Store } from "../core/store.js";
import { SubakoError } from "../protocol/error.js";

export type ChunkState<T> =
  | { status: "loading" }
  | { status: "loaded"; value: T }
  | { status: "failed" | "retrying"; error: SubakoError };

export const LOADING: ChunkState<never> = { status: "loading" };

const chunks: Pick<Chunk<unknown>, "retry">[] = [];

/** Chunks tend to fail together, so one Retry serves every list. */
export function retryChunks(): void {
  for (const chunk of chunks) chunk.retry();
}

/**
 * Code that a bundler splits off, which loads while a list reads its first page. It is fetched at
 * once, since a deploy may have removed it by the time it is needed. Unlike `React.lazy`, it can
 * be tried again.
 */
export class Chunk<T> extends Subscribable implements Store<ChunkState<T>> {
  #importValue: () => Promise<T>;
  #state: ChunkState<T> = LOADING;

  constructor(importValue: () => Promise<T>) {
    super();
    this.#importValue = importValue;
    chunks.push(this);
    void this.#load();
  }

  getSnapshot = (): ChunkState<T> => this.#state;

  retry(): void {
    if (this.#state.status !== "failed") return;
    this.#set({ ...this.#state, status: "retrying" });
    void this.#load();
  }

  async #load(): Promise<void> {
    try {
      this.#set({ status: "loaded", value: await this.#importValue() });
    } catch (cause) {
      const message = "A part of the kit's code has failed to load.";
      this.#set({ status: "failed", error: new SubakoError("chunk_failed", message, { cause }) });
    }
  }

  #set(state: ChunkState<T>): void {
    this.#state = state;
    this.notify();
  }
}
