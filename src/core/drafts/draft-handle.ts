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
  #formerId: string;

  /** `formerId` is where version 0.1.0 stored it, if that differs. The first change moves it. */
  constructor(location: DraftLocation, id: string, formerId = id) {
    this.#location = location;
    this.#id = id;
    this.#formerId = formerId;
  }

  /** Where the draft is now. */
  get #storedId(): string {
    return this.#location.getDraftStore().values.has(this.#formerId) ? this.#formerId : this.#id;
  }

  subscribe = (listener: () => void): (() => void) => {
    const subscribeToStore = () =>
      unsubscribeAll(
        ...[...new Set([this.#id, this.#formerId])].map((id) =>
          this.#location.getDraftStore().subscribe(id, listener),
        ),
      );
    let unsubscribeFromStore = subscribeToStore();
    const onMove = () => {
      unsubscribeFromStore();
      unsubscribeFromStore = subscribeToStore();
      listener();
    };
    return unsubscribeAll(this.#location.subscribe(onMove), () => unsubscribeFromStore());
  };

  getSnapshot = (): Draft | undefined => this.#location.getDraftStore().values.get(this.#storedId);

  update(change: Partial<Draft>): void {
    const draft: Draft = { ...this.getSnapshot(), ...change, version: 1, savedAt: Date.now() };
    this.#location.getDraftStore().set(this.#id, draft);
    if (this.#storedId !== this.#id) this.remove();
  }

  remove(): void {
    this.#location.getDraftStore().set(this.#storedId, undefined);
  }

  /** Takes the draft out of storage, and leaves it in memory. */
  removeFromStorage(): void {
    this.#location.getDraftStore().persist(this.#storedId, undefined);
  }
}
