// Stored drafts are found by these keys, so they are part of the stored format.
import type { RequestedEvent } from "../../protocol/events.js";
import { fingerprint, requestId } from "../../protocol/identity.js";
import { tryParse } from "../../protocol/json.js";
import * as z from "zod/mini";

/** What a draft belongs to: a session id or a `draftKey`, or else the number of one mounted card. */
export type DraftOwner = string | number;

const idSchema = z.tuple([
  z.union([z.string(), z.number()]),
  z.string(),
  z.union([z.string(), z.number()]),
]);

/** Names one request's draft among a user's drafts. */
export function draftId(owner: DraftOwner, event: RequestedEvent): string {
  // Without an owner, a seq says little: the card may be given another session's event next.
  const position = typeof owner === "string" ? (event.seq ?? fingerprint(event)) : requestId(event);
  return JSON.stringify([owner, event.call_id, position]);
}

export function parseDraftId(id: string) {
  return idSchema.safeParse(tryParse(id)).data;
}

export const STORAGE_PREFIX = "subako-kit:draft:";

/** The draft's key in storage. One that belongs to a mounted card has none. */
export function storageKey(userKey: string, id: string): string | undefined {
  const parts = parseDraftId(id);
  if (typeof parts?.[0] !== "string") return undefined;
  return STORAGE_PREFIX + JSON.stringify([userKey, ...parts]);
}

export function parseStorageKey(key: string): { userKey: unknown; id: string } {
  const parts = tryParse(key.slice(STORAGE_PREFIX.length));
  const [userKey, ...id] = Array.isArray(parts) ? parts : [];
  return { userKey, id: JSON.stringify(id) };
}
