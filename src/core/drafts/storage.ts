import { parseDraft, type Draft } from "./format.js";
import { parseStorageKey, STORAGE_PREFIX } from "./keys.js";

/** Storage can be blocked or full, even to a read. Drafts then live in memory alone. */
function withStorage<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}

export function writeStoredDraft(key: string, draft: Draft | undefined): void {
  withStorage((storage) => {
    // Removed first: if the write fails, a reload must not bring back an older text.
    storage.removeItem(key);
    if (draft) storage.setItem(key, JSON.stringify(draft));
  });
}

/** Every draft in storage. A corrupt one has no `draft`. */
export function readStoredDrafts() {
  const read = (storage: Storage) =>
    Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
      .filter((key) => key.startsWith(STORAGE_PREFIX))
      .map((key) => ({
        key,
        ...parseStorageKey(key),
        draft: parseDraft(storage.getItem(key) ?? ""),
      }));
  return withStorage(read) ?? [];
}
