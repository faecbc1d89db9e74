import { allDraftStores, getDraftStore, type DraftStore } from "./draft-store.js";
import { readStoredDrafts, writeStoredDraft } from "./storage.js";

/** How long a user's drafts wait for them once their `userKey` has gone, as it may in a token refresh. */
const SUSPEND_MS = 60_000;

/** Opens a user's drafts, stored or suspended, and removes every other user's. */
export function signIn(userKey: string): DraftStore {
  for (const store of allDraftStores())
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

/** Opens drafts that release 0.1.0 stored under an empty `userKey`, as drafts of no known user. */
export function migrateAnonymousDrafts(): void {
  for (const { key, id, draft, userKey } of readStoredDrafts()) {
    if (userKey !== "") continue;
    getDraftStore({ state: "anonymous" }).set(id, draft);
    writeStoredDraft(key, undefined);
  }
}
