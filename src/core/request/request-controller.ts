import { draftName } from "../drafts/format.js";
import type { Cell, KeyedStore } from "../store.js";
import { privateDraft, sharedDraft, type DraftCell } from "../drafts/draft-store.js";
import type { RequestedEvent } from "../../protocol/events.js";
import { fingerprint } from "../../protocol/identity.js";
import type { Attempt } from "./submission.js";

/** What this page holds for one person and one asking. Nothing in it carries over to another. */
export interface Ticket {
  key: string;
  attempt: Cell<Attempt>;
  draft: DraftCell;
}

export function ticketKey(
  userKey: string | undefined,
  owner: string | undefined,
  event: RequestedEvent,
) {
  return `${draftName(userKey, owner, event)} ${event.created_at} ${fingerprint(event)}`;
}

/** `owner` is the session's id or the app's `draftKey`. Without one, the draft is the card's own. */
export function openTicket(
  attempts: KeyedStore<Attempt>,
  userKey: string | undefined,
  owner: string | undefined,
  event: RequestedEvent,
): Ticket {
  const key = ticketKey(userKey, owner, event);
  const draft =
    owner === undefined ? privateDraft() : sharedDraft(draftName(userKey, owner, event));
  return { key, attempt: attempts.cell(key), draft };
}
