import { StoreMap } from "../store.js";
import type { Draft } from "./format.js";
import { storageKey } from "./keys.js";
import { mergeDrafts } from "./merge.js";
import { readStoredDrafts, writeStoredDraft } from "./storage.js";

/**
 * Whose drafts a store holds, and in which state:
 * - `signedIn`: a known user's. Only these are copied to `sessionStorage`.
 * - `anonymous`: what is typed before any user is known.
 * - `suspended`: a user's, set aside unseen since their key went.
 * - `signedOut`: what has been typed since then.
 */
export type DraftHolder =
  | { state: "anonymous"; userKey?: undefined }
  | { state: "signedIn" | "suspended" | "signedOut"; userKey: string };

/** One holder's drafts, by id. */
export class DraftStore extends StoreMap<Draft> {
  readonly holder: DraftHolder;
  suspendedAt = 0;

  constructor(holder: DraftHolder) {
    super();
    this.holder = holder;
  }

  override set(id: string, draft: Draft | undefined): void {
    this.persist(id, draft);
    super.set(id, draft);
  }

  persist(id: string, draft: Draft | undefined): void {
    const key = this.holder.state === "signedIn" && storageKey(this.holder.userKey, id);
    if (key) writeStoredDraft(key, draft);
  }

  /** Moves drafts into another store, where they win over what it has. */
  moveTo(target: DraftStore, ids: Iterable<string> = this.values.keys()): void {
    for (const id of ids) {
      const draft = this.values.get(id);
      if (!draft) continue;
      target.set(id, mergeDrafts(target.values.get(id), draft));
      this.set(id, undefined);
    }
  }

  clear(): void {
    for (const id of this.values.keys()) this.set(id, undefined);
  }
}

// Drafts outlive their provider. A server renders without them, and so never reaches this.
const stores = new Map<string, DraftStore>();

export function getDraftStore(holder: DraftHolder): DraftStore {
  const name = `${holder.state} ${holder.userKey}`;
  const store = stores.get(name) ?? new DraftStore(holder);
  stores.set(name, store);
  return store;
}

export function allDraftStores(): Iterable<DraftStore> {
  return stores.values();
}

/** Removes every draft, from memory and from `sessionStorage`. Call it when a person signs out. */
export function clearDrafts(): void {
  for (const store of stores.values()) store.clear();
  for (const { key } of readStoredDrafts()) writeStoredDraft(key, undefined);
}
