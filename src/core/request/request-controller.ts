import type { Reply } from "../../protocol/bodies.js";
import type { RequestedEvent } from "../../protocol/events.js";
import type { DraftHandle } from "../drafts/draft-handle.js";
import { keepIfEqual, unsubscribeAll, type Store } from "../store.js";
import type { LocalState } from "../user-scope.js";
import { getRequestState, isAnsweredByOther, type RequestState } from "./request-state.js";
import type { RequestSource } from "./source.js";
import { submit } from "./submission.js";

/** One request as this page knows it: its status, this person's submission, and their draft. */
export class RequestController implements Store<RequestState> {
  readonly event: RequestedEvent;
  /** Unique to this request and this person. */
  readonly key: string;
  /** Undefined if it goes by an app's props. */
  readonly sessionId: string | undefined;
  /** When it was asked, in milliseconds. With no time, it sorts last. */
  readonly askedAt: number;
  readonly draft: DraftHandle;
  #local: LocalState;
  #source: RequestSource;
  #inputs: unknown[] = [];
  #state: RequestState | undefined;
  #serverState: RequestState | undefined;

  constructor(event: RequestedEvent, source: RequestSource, local: LocalState) {
    this.event = event;
    this.askedAt = Date.parse(event.created_at ?? "") || Number.MAX_VALUE;
    this.key = local.key;
    this.draft = local.draft;
    this.sessionId = source.sessionId;
    this.#local = local;
    this.#source = source;
  }

  subscribe = (listener: () => void): (() => void) =>
    unsubscribeAll(
      this.#source.subscribe(listener),
      this.#local.submission.subscribe(listener),
      this.#local.isConfirming.subscribe(listener),
      this.draft.subscribe(listener),
    );

  /** It leaves out a form's answers, so typing one does not change it. */
  getSnapshot = (): RequestState => {
    const request = this.#source.getSnapshot();
    const submission = this.#local.submission.getSnapshot();
    const isConfirming = this.#local.isConfirming.getSnapshot();
    const draft = this.draft.getSnapshot();
    // A list asks this of each of its requests, at every change of any.
    const inputs = [request, submission, isConfirming, draft, this.#local.wasWatched];
    if (this.#state && inputs.every((input, at) => input === this.#inputs[at])) return this.#state;
    this.#inputs = inputs;

    const state = getRequestState(request, submission, draft);
    if (state.status === "pending") this.noteWatched();
    const answeredElsewhere = (this.#local.wasWatched && isAnsweredByOther(state)) || undefined;
    return (this.#state = keepIfEqual(this.#state, { ...state, isConfirming, answeredElsewhere }));
  };

  noteWatched(): void {
    this.#local.wasWatched = true;
  }

  /** A server has no draft and no submission. */
  getServerSnapshot = (): RequestState =>
    (this.#serverState ??= getRequestState(this.#source.getSnapshot()));

  /** Sends an answer, unless the request has ended or an answer is on its way already. */
  send(reply: Reply): void {
    if (this.getSnapshot().status === "pending")
      void submit(this.#local.submission, this.#source, reply);
  }

  /**
   * Runs an app's own step, such as a dialog, and calls `onConfirm` if it gives `true` before the
   * signal aborts. One runs at a time, however many cards show the request.
   */
  async confirm(
    step: (signal: AbortSignal) => Promise<unknown>,
    onConfirm: () => void,
    signal: AbortSignal,
  ) {
    if (this.#local.isConfirming.getSnapshot()) return;
    this.#local.isConfirming.set(true);
    const result = await new Promise((resolve) => {
      signal.addEventListener("abort", resolve);
      // Called in this tick, so that a passkey prompt still has the press that it needs.
      void step(signal).then(resolve);
    });
    this.#local.isConfirming.set(undefined);
    if (result === true && !signal.aborted) onConfirm();
  }

  /** Clears the notice and the unsent text. */
  dismiss = (): void => {
    const submission = this.#local.submission.getSnapshot();
    this.#local.submission.set(submission && { ...submission, dismissed: true });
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
