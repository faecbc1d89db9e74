import { WAIT_MS } from "../../protocol/events.js";
import { KEY_PREFIX, parseDraft, userOf, type Draft } from "./format.js";
import { KeyedStore, type Cell } from "../store.js";

/** One request's draft. */
export interface DraftCell extends Cell<Draft> {
  /** Takes it out of storage, and leaves it in memory for as long as its card shows it. */
  retire: () => void;
}

// Written only by effects and event handlers, so it stays empty on a server.
const memory = new KeyedStore<Draft>();

/** Storage can be blocked or full, even to a read. Drafts then live in memory alone. */
function withStorage(action: (storage: Storage) => void): void {
  try {
    action(sessionStorage);
  } catch {}
}

function storedNames(storage: Storage): string[] {
  const names = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
  return names.filter((name) => name.startsWith(KEY_PREFIX));
}

/** A draft that outlives its card, and a reload too if it has a user to keep it from the next. */
export function sharedDraft(name: string): DraftCell {
  const cell = memory.cell(name);
  const persist = (draft?: Draft) => {
    if (userOf(name) === undefined) return;
    withStorage((storage) => {
      // Removed first: if the write fails, a reload must not bring back an older text.
      storage.removeItem(name);
      if (draft) storage.setItem(name, JSON.stringify(draft));
    });
  };
  return {
    ...cell,
    set: (draft) => {
      cell.set(draft);
      persist(draft);
    },
    retire: () => cell.get() && persist(undefined),
  };
}

/** A draft that goes with the card that made it. */
export function privateDraft(): DraftCell {
  return { ...new KeyedStore<Draft>().cell(""), retire: () => {} };
}

export function editDraft(cell: DraftCell, change: Partial<Draft>): void {
  cell.set({ ...cell.get(), ...change, version: 1, savedAt: Date.now() });
}

function removeDrafts(test: (name: string, draft: Draft | undefined) => boolean): void {
  for (const [name, draft] of memory.values) {
    if (test(name, draft)) memory.set(name, undefined);
  }
  withStorage((storage) => {
    for (const name of storedNames(storage)) {
      const draft = memory.values.get(name) ?? parseDraft(storage.getItem(name) ?? "");
      if (test(name, draft)) storage.removeItem(name);
    }
  });
}

/** Loads this person's stored drafts, and removes other people's, stale ones and corrupt ones. */
export function openDrafts(userKey: string | undefined): void {
  // With no `userKey` the app may not know yet who is signed in, so nobody's drafts go.
  const isOthers = (user: unknown) =>
    userKey !== undefined && user !== undefined && user !== userKey;
  removeDrafts(
    (name, draft) => !draft || Date.now() - draft.savedAt > WAIT_MS || isOthers(userOf(name)),
  );
  withStorage((storage) => {
    for (const name of storedNames(storage)) {
      if (userOf(name) !== userKey || memory.values.has(name)) continue;
      memory.set(name, parseDraft(storage.getItem(name) ?? ""));
    }
  });
}

export function removeDraftsOf(userKey: string | undefined): void {
  removeDrafts((name) => userOf(name) === userKey);
}

/** Removes every draft, from memory and from `sessionStorage`. Call it when a person signs out. */
export function clearDrafts(): void {
  removeDrafts(() => true);
}
