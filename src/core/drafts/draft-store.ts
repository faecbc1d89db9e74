import { StoreMap } from "../store.js";
import { storageKey, type Draft } from "./format.js";
import { mergeDrafts } from "./merge.js";
import { readStoredDrafts, writeStoredDraft } from "./storage.js";

/** How long a user's drafts wait for them once their `userKey` has gone, as it may in a token refresh. */
const SUSPEND_MS = 60_000;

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

/** Opens a user's drafts, stored or suspended, and removes every other user's. */
export function signIn(userKey: string): DraftStore {
  for (const store of stores.values())
    if ((store.holder.userKey ?? userKey) !== userKey) store.clear();

  const own = getDraftStore({ state: "signedIn", userKey });
  for (const { key, id, draft, ...stored } of readStoredDrafts()) {
    if (!draft || stored.userKey !== userKey) writeStoredDraft(key, undefined);
    else if (!own.values.has(id)) own.set(id, draft);
  }

  const suspended = getDraftStore({ state: "suspended", userKey });
  if (Math.abs(Date.now() - suspended.suspendedAt) <= SUSPEND_MS) suspended.moveTo(own);
  else suspended.clear();
  return own;
}

/** Takes a user's drafts off the screen and out of storage. They return if the user does so soon. */
export function signOut(userKey: string): void {
  const suspended = getDraftStore({ state: "suspended", userKey });
  getDraftStore({ state: "signedIn", userKey }).moveTo(suspended);
  suspended.suspendedAt = Date.now();
}

/** Version 0.1.0 stored drafts under an empty `userKey`, which now means that no user is known. */
export function migrateAnonymousDrafts(): void {
  for (const { key, id, draft, userKey } of readStoredDrafts()) {
    if (userKey !== "") continue;
    getDraftStore({ state: "anonymous" }).set(id, draft);
    writeStoredDraft(key, undefined);
  }
}

/** Removes every draft, from memory and from `sessionStorage`. Call it when a person signs out. */
export function clearDrafts(): void {
  for (const store of stores.values()) store.clear();
  for (const { key } of readStoredDrafts()) writeStoredDraft(key, undefined);
}
