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
  #isConfirming: WritableStore<true | undefined>;
  #source: RequestSource;
  #state: RequestState | undefined;
  #serverState: RequestState | undefined;

  constructor(event: RequestedEvent, source: RequestSource, local: LocalState) {
    this.event = event;
    this.key = local.key;
    this.draft = local.draft;
    this.#submission = local.submission;
    this.#isConfirming = local.isConfirming;
    this.#source = source;
  }

  subscribe = (listener: () => void): (() => void) =>
    unsubscribeAll(
      this.#source.subscribe(listener),
      this.#submission.subscribe(listener),
      this.#isConfirming.subscribe(listener),
      this.draft.subscribe(listener),
    );

  /** It leaves out a form's answers, so typing one does not change it. */
  getSnapshot = (): RequestState => {
    const request = this.#source.getSnapshot();
    const isConfirming = this.#isConfirming.getSnapshot();
    const state = getRequestState(
      request,
      this.#submission.getSnapshot(),
      this.draft.getSnapshot(),
    );
    return (this.#state = keepIfEqual(this.#state, { ...state, isConfirming }));
  };

  /** A server has no draft and no submission. */
  getServerSnapshot = (): RequestState =>
    (this.#serverState ??= getRequestState(this.#source.getSnapshot()));

  /** Sends an answer, unless the request has ended or an answer is on its way already. */
  send(reply: Reply): void {
    if (this.getSnapshot().status === "pending") void submit(this.#submission, this.#source, reply);
  }

  /**
   * Runs an app's own step, such as a dialog, and calls `onConfirm` if it gives `true` before the
   * signal aborts. One runs at a time, however many cards show the request.
   */
  async confirm(
    step: (signal: AbortSignal) => unknown,
    onConfirm: () => void,
    signal: AbortSignal,
  ) {
    if (this.#isConfirming.getSnapshot()) return;
    this.#isConfirming.set(true);
    const result = await new Promise((resolve) => {
      signal.addEventListener("abort", resolve);
      // Called in this tick, so that a passkey prompt still has the press that it needs.
      (async () => step(signal))().then(resolve, () => resolve(false));
    });
    this.#isConfirming.set(undefined);
    if (result === true && !signal.aborted) onConfirm();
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
