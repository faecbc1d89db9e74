import type { RequestedEvent } from "../protocol/events.js";
import { requestId } from "../protocol/identity.js";
import { DraftHandle } from "./drafts/draft-handle.js";
import { getDraftStore, loadDrafts } from "./drafts/draft-store.js";
import { draftId, type DraftOwner } from "./drafts/format.js";
import type { Submission } from "./request/submission.js";
import { StoreMap, type WritableStore } from "./store.js";

/** What this page holds for one person and one request. Nothing in it carries over to another. */
export interface LocalState {
  key: string;
  submission: WritableStore<Submission | undefined>;
  draft: DraftHandle;
}

/** What this page holds for whoever is signed in. A change of user makes a new scope. */
export class UserScope {
  readonly userKey: string | undefined;
  /** Lets every copy of a card see the answer that one of them is sending. */
  readonly submissions = new StoreMap<Submission>();
  #previous: UserScope | undefined;

  constructor(userKey: string | undefined, previous?: UserScope) {
    this.userKey = userKey;
    this.#previous = previous;
  }

  /** Opens this user's drafts, and removes the previous user's. */
  activate(): void {
    if (this.#previous) getDraftStore(this.#previous.userKey).clear();
    this.#previous = undefined;
    loadDrafts(this.userKey);
  }

  open(owner: DraftOwner, event: RequestedEvent, submissions = this.submissions): LocalState {
    const key =
      JSON.stringify([this.userKey, typeof owner === "string" && owner]) + requestId(event);
    const draft = new DraftHandle(() => getDraftStore(this.userKey), draftId(owner, event));
    return { key, submission: submissions.at(key), draft };
  }
}
