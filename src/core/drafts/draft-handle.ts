import { unsubscribeAll, type Store } from "../store.js";
import type { DraftStore } from "./draft-store.js";
import type { Draft } from "./format.js";

/** Says which store a draft is in. That changes when a late `userKey` arrives. */
export interface DraftLocation {
  subscribe: (listener: () => void) => () => void;
  getDraftStore: () => DraftStore;
}

/** Reads and edits one request's draft. */
export class DraftHandle implements Store<Draft | undefined> {
  #location: DraftLocation;
  #id: string;

  constructor(location: DraftLocation, id: string) {
    this.#location = location;
    this.#id = id;
  }

  subscribe = (listener: () => void): (() => void) => {
    const subscribeToStore = () => this.#location.getDraftStore().subscribe(this.#id, listener);
    let unsubscribeFromStore = subscribeToStore();
    const onMove = () => {
      unsubscribeFromStore();
      unsubscribeFromStore = subscribeToStore();
      listener();
    };
    return unsubscribeAll(this.#location.subscribe(onMove), () => unsubscribeFromStore());
  };

  getSnapshot = (): Draft | undefined => this.#location.getDraftStore().values.get(this.#id);

  update(change: Partial<Draft>): void {
    const draft: Draft = { ...this.getSnapshot(), ...change, version: 1, savedAt: Date.now() };
    this.#location.getDraftStore().set(this.#id, draft);
  }

  remove(): void {
    this.#location.getDraftStore().set(this.#id, undefined);
  }

  /** Takes the draft out of storage, and leaves it in memory. */
  removeFromStorage(): void {
    this.#location.getDraftStore().persist(this.#id, undefined);
  }
}
