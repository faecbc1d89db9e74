import type { RequestedEvent } from "../protocol/events.js";
import { roundedFormOf } from "../protocol/exact-numbers.js";
import { requestId } from "../protocol/identity.js";
import { DraftHandle, type DraftLocation } from "./drafts/draft-handle.js";
import { getDraftStore, type DraftHolder, type DraftStore } from "./drafts/draft-store.js";
import { draftId, parseDraftId, type DraftOwner } from "./drafts/keys.js";
import { migrateAnonymousDrafts, signIn, signOut } from "./drafts/sign-in.js";
import type { Submission } from "./request/submission.js";
import { StoreMap, Subscribable, type Store, type WritableStore } from "./store.js";

/** What this page holds for one person and one request. Nothing in it carries over to another. */
export interface LocalState {
  key: string;
  submission: WritableStore<Submission | undefined>;
  isConfirming: WritableStore<true | undefined>;
  draft: DraftHandle;
  /** This page has seen the request waiting. */
  wasWatched?: boolean;
}

/** Who is signed in, as the app has said so far. */
export interface User {
  /** Undefined while it is not known. */
  userKey: string | undefined;
  /** The latest key that was known. */
  lastUserKey: string | undefined;
  scope: UserScope;
}

/**
 * The user after a change of `userKey`. The scope is kept when the first key arrives, and when the
 * last key returns. Any other change makes a new one.
 */
export function nextUser(previous: User | undefined, userKey: string | undefined): User {
  const lastUserKey = userKey ?? previous?.lastUserKey;
  const isSamePerson =
    previous && !previous.userKey && (previous.lastUserKey ?? userKey) === userKey;
  if (isSamePerson) return { userKey, lastUserKey, scope: previous.scope };
  const holder: DraftHolder = lastUserKey
    ? { state: userKey ? "signedIn" : "signedOut", userKey: lastUserKey }
    : { state: "anonymous" };
  return { userKey, lastUserKey, scope: new UserScope(holder) };
}

/** What this page holds for one person. It notifies when their key arrives late. */
export class UserScope extends Subscribable implements Store<DraftHolder>, DraftLocation {
  /** Lets every copy of a card see the answer that one of them is sending. */
  readonly submissions = new StoreMap<Submission>();
  #confirming = new StoreMap<true>();
  /** It does not change with a late key, so that no card remounts then. */
  #name: string;
  #holder: DraftHolder;
  #draftStore: DraftStore | undefined;
  /** Drafts that were opened before the first key. Other providers may have anonymous drafts too. */
  #anonymousIds = new Set<string>();

  constructor(holder: DraftHolder) {
    super();
    this.#holder = holder;
    this.#name = JSON.stringify(holder);
  }

  getSnapshot = (): DraftHolder => this.#holder;

  getDraftStore = (): DraftStore => (this.#draftStore ??= getDraftStore(this.#holder));

  /** Brings the drafts in line with the current key. What was typed without one becomes that user's. */
  activate(userKey: string | undefined): void {
    const holder = this.#holder;
    if (!userKey) return holder.userKey ? signOut(holder.userKey) : migrateAnonymousDrafts();

    const own = signIn(userKey);
    if (holder.state === "signedIn") return;
    // The holder changes first, so that no card sees its draft go from the old store.
    this.#holder = own.holder;
    this.#draftStore = own;
    getDraftStore(holder).moveTo(
      own,
      holder.state === "anonymous" ? this.#anonymousIds : undefined,
    );
    this.notify();
  }

  open(owner: DraftOwner, event: RequestedEvent, submissions = this.submissions): LocalState {
    const id = draftId(owner, event);
    const rounded = roundedFormOf(event);
    if (this.#holder.state === "anonymous") this.#anonymousIds.add(id);
    const key = this.#name + JSON.stringify(typeof owner === "string" && owner) + requestId(event);
    return {
      key,
      submission: submissions.at(key),
      isConfirming: this.#confirming.at(key),
      draft: new DraftHandle(this, id, rounded && draftId(owner, rounded)),
    };
  }

  /** The seq of each request in this session that has a draft. */
  getDraftSeqs(sessionId: string): number[] {
    return [...this.getDraftStore().values.keys()].flatMap((id) => {
      const [owner, , position] = parseDraftId(id) ?? [];
      return owner === sessionId && typeof position === "number" ? [position] : [];
    });
  }
}
