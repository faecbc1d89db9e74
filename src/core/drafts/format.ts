// What users have stored must open in every later release: see docs/forms.md before any change.
import { tryParse } from "../../protocol/error.js";
import { isObject, type RequestedEvent } from "../../protocol/events.js";
import { fingerprint } from "../../protocol/identity.js";
import { isFlag, isText, misfit, optional, type Shape } from "../../protocol/shape.js";

/** What a person has put into one question: an answer, or input that is not yet one, and why not. */
export interface Entry {
  value?: unknown;
  input?: unknown;
  problem?: string;
}

/** What a person has put into one card. */
export interface Draft {
  version: 1;
  savedAt: number;
  reason?: string;
  reasonOpen?: boolean;
  entries?: Entry[];
}

const isEntry = (value: unknown) => isObject(value) && optional(isText)(value.problem);

const DRAFT: Shape<Draft> = {
  version: (value) => value === 1,
  savedAt: (value) => typeof value === "number",
  reason: optional(isText),
  reasonOpen: optional(isFlag),
  entries: optional((value): value is Entry[] => Array.isArray(value) && value.every(isEntry)),
};

function isDraft(value: unknown): value is Draft {
  return isObject(value) && misfit(DRAFT, value) === undefined;
}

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
  const draft = tryParse(text);
  return isDraft(draft) ? draft : undefined;
}
