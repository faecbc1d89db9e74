import { WAIT_MS } from "../../protocol/events.js";
import { StoreMap } from "../store.js";
import { storageKey, type Draft } from "./format.js";
import { readStoredDrafts, writeStoredDraft } from "./storage.js";

/** One user's drafts, by id. With a `userKey` they are copied to `sessionStorage`. */
export class DraftStore extends StoreMap<Draft> {
  readonly userKey: string | undefined;

  constructor(userKey: string | undefined) {
    super();
    this.userKey = userKey;
  }

  override set(id: string, draft: Draft | undefined): void {
    this.persist(id, draft);
    super.set(id, draft);
  }

  persist(id: string, draft: Draft | undefined): void {
    const key = this.userKey !== undefined && storageKey(this.userKey, id);
    if (key) writeStoredDraft(key, draft);
  }

  clear(): void {
    for (const id of this.values.keys()) this.set(id, undefined);
  }
}

// Drafts outlive their provider. Only effects and event handlers reach this, so a server never does.
const stores = new Map<string | undefined, DraftStore>();

export function getDraftStore(userKey: string | undefined): DraftStore {
  const store = stores.get(userKey) ?? new DraftStore(userKey);
  stores.set(userKey, store);
  return store;
}

/** Loads this user's stored drafts, and removes other users', stale ones and corrupt ones. */
export function loadDrafts(userKey: string | undefined): void {
  // With no `userKey` the app may not know yet who is signed in, so nobody's drafts go.
  const isOthers = (owner: unknown) =>
    userKey !== undefined && owner !== undefined && owner !== userKey;
  for (const store of stores.values()) if (isOthers(store.userKey)) store.clear();

  const store = getDraftStore(userKey);
  for (const { key, userKey: owner, id, draft } of readStoredDrafts()) {
    if (!draft || Date.now() - draft.savedAt > WAIT_MS || isOthers(owner))
      writeStoredDraft(key, undefined);
    else if (owner === userKey && !store.values.has(id)) store.set(id, draft);
  }
}

/** Removes every draft, from memory and from `sessionStorage`. Call it when a person signs out. */
export function clearDrafts(): void {
  for (const store of stores.values()) store.clear();
  for (const { key } of readStoredDrafts()) writeStoredDraft(key, undefined);
}
