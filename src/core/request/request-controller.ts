import type { Reply } from "../../protocol/bodies.js";
import type { RequestedEvent } from "../../protocol/events.js";
import type { DraftHandle } from "../drafts/draft-handle.js";
import { keepIfEqual, unsubscribeAll, type Store, type WritableStore } from "../store.js";
import type { LocalState } from "../user-scope.js";
import { getRequestState, type RequestState } from "./request-state.js";
import type { RequestSource } from "./source.js";
import { submit, type Submission } from "./submission.js";

/** One request as this page knows it: its status, this person's submission, and their draft. */
export class RequestController implements Store<RequestState> {
  readonly event: RequestedEvent;
  /** Unique to this request and this person. */
  readonly key: string;
  readonly draft: DraftHandle;
  #submission: WritableStore<Submission | undefined>;
  #source: RequestSource;
  #state: RequestState | undefined;
  #serverState: RequestState | undefined;

  constructor(event: RequestedEvent, source: RequestSource, local: LocalState) {
    this.event = event;
    this.key = local.key;
    this.draft = local.draft;
    this.#submission = local.submission;
    this.#source = source;
  }

  subscribe = (listener: () => void): (() => void) =>
    unsubscribeAll(
      this.#source.subscribe(listener),
      this.#submission.subscribe(listener),
      this.draft.subscribe(listener),
    );

  /** It leaves out a form's answers, so typing one does not change it. */
  getSnapshot = (): RequestState => {
    const request = this.#source.getSnapshot();
    const state = getRequestState(
      request,
      this.#submission.getSnapshot(),
      this.draft.getSnapshot(),
    );
    return (this.#state = keepIfEqual(this.#state, state));
  };

  /** A server has no draft and no submission. */
  getServerSnapshot = (): RequestState =>
    (this.#serverState ??= getRequestState(this.#source.getSnapshot()));

  /** Sends an answer, unless the request has ended or an answer is on its way already. */
  send(reply: Reply): void {
    if (this.getSnapshot().status === "pending") void submit(this.#submission, this.#source, reply);
  }

  /** Clears the notice and the unsent text. */
  dismiss = (): void => {
    const submission = this.#submission.getSnapshot();
    this.#submission.set(submission && { ...submission, dismissed: true });
    this.draft.remove();
  };

  /** Once the request has ended its draft goes, all but text that the person may want to copy. */
  releaseDraft(): void {
    const { hasEnded, unsent } = this.getSnapshot();
    if (!hasEnded || !this.draft.getSnapshot()) return;
    if (unsent) this.draft.removeFromStorage();
    else this.draft.remove();
  }
}
