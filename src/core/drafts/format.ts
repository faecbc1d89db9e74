// What users have stored must open in every later release: see docs/forms.md before any change.
import { tryParse } from "../../protocol/json.js";
import * as z from "zod/mini";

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

export function parseEntry(text: string): Entry {
  return entrySchema.safeParse(tryParse(text)).data ?? {};
}

export function parseDraft(text: string): Draft | undefined {
  return draftSchema.safeParse(tryParse(text)).data;
}
