// What users have stored must open in every later release: see docs/forms.md before any change.
import * as z from "zod/mini";
import { tryParse } from "../protocol/error.js";
import type { RequestedEvent } from "../protocol/events.js";
import { fingerprint } from "../protocol/identity.js";

const entrySchema = z.object({
  value: z.optional(z.unknown()),
  input: z.optional(z.unknown()),
  problem: z.optional(z.string()),
});

const draftSchema = z.object({
  version: z.literal(1),
  savedAt: z.number(),
  reason: z.optional(z.string()),
  reasonOpen: z.optional(z.boolean()),
  entries: z.optional(z.array(entrySchema)),
});

/** What a person has put into one question: an answer, or input that is not yet one, and why not. */
export type Entry = z.infer<typeof entrySchema>;
/** What a person has put into one card. */
export type Draft = z.infer<typeof draftSchema>;

export const KEY_PREFIX = "subako-kit:draft:";

/** Names the draft of one person for one asking. `owner` is a session id or a `draftKey`. */
export function draftName(
  userKey: string | undefined,
  owner: string | undefined,
  event: RequestedEvent,
): string {
  const asking = event.seq ?? fingerprint(event);
  return KEY_PREFIX + JSON.stringify([userKey, owner, event.call_id, asking]);
}

export function userOf(name: string): unknown {
  const parts = tryParse(name.slice(KEY_PREFIX.length));
  return Array.isArray(parts) ? (parts[0] ?? undefined) : undefined;
}

export function parseDraft(text: string): Draft | undefined {
  return draftSchema.safeParse(tryParse(text)).data;
}
