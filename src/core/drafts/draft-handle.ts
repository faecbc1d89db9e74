import type { Store } from "../store.js";
import type { DraftStore } from "./draft-store.js";
import type { Draft } from "./format.js";

/** Reads and edits one request's draft. */
export class DraftHandle implements Store<Draft | undefined> {
  #getStore: () => DraftStore;
  #id: string;

  constructor(getStore: () => DraftStore, id: string) {
    this.#getStore = getStore;
    this.#id = id;
  }

  subscribe = (listener: () => void): (() => void) =>
    this.#getStore().subscribe(this.#id, listener);

  getSnapshot = (): Draft | undefined => this.#getStore().values.get(this.#id);

  update(change: Partial<Draft>): void {
    const draft: Draft = { ...this.getSnapshot(), ...change, version: 1, savedAt: Date.now() };
    this.#getStore().set(this.#id, draft);
  }

  remove(): void {
    this.#getStore().set(this.#id, undefined);
  }

  /** Takes the draft out of storage, and leaves it in memory. */
  removeFromStorage(): void {
    this.#getStore().persist(this.#id, undefined);
  }
}
