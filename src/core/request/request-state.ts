import { answerKindOf, type AnswerKind } from "../../protocol/bodies.js";
import { endedWith, statusOfReply } from "../../protocol/recorded-answers.js";
import { statusAfter, type RequestStatus, type SubakoRequest } from "../../protocol/requests.js";
import type { Draft } from "../drafts/format.js";
import type { SendFailure } from "./send-failure.js";
import { earlierRepliesInDoubt, type Submission } from "./submission.js";
import { unsentText } from "./unsent-text.js";

/** A card's `data-status`: the status of the request, or the progress of the user's answer. */
export type CardStatus = RequestStatus | "loading" | "sending" | "sent";

/** Whether a card shows the request itself, and not a receipt. */
export function isOpen(status: CardStatus): status is "pending" | "sending" {
  return status === "pending" || status === "sending";
}

/**
 * What to tell the user about their answer: it was not applied (`overruled`), it was applied to a
 * newer request that arrived at the same moment (`misapplied`), or the allowed call failed
 * (`callFailed`). Each value is a message key.
 */
export type Notice = "overruled" | "misapplied" | "callFailed";

/** All that this page knows about one request. */
export interface RequestState extends Pick<
  SubakoRequest,
  "settledBy" | "result" | "noResult" | "askedAgain"
> {
  status: CardStatus;
  /** The status is final. It is not while `sent`, or while `closed` and the log is being read. */
  hasEnded: boolean;
  /** This person's latest answer, which `failure` and `notice` are about. */
  answer: AnswerKind | undefined;
  /** Another answer of theirs that may have arrived first or, once the request has ended, did. */
  earlierAnswer: AnswerKind | undefined;
  failure?: SendFailure | undefined;
  notice?: Notice | undefined;
  /** What the person typed that the request ended without. */
  unsent: string;
  reasonText: string;
  isReasonOpen: boolean;
  /** The app's own step before an Allow is open. */
  isConfirming?: true | undefined;
  /** Its ending is one of this person's own answers. */
  isOwnEnding?: boolean | undefined;
  /** Somebody settled it while this page watched, and not through this page. */
  answeredElsewhere?: true | undefined;
}

function isOwnEnding(request: SubakoRequest, submission: Submission): boolean {
  const { settledBy, status } = request;
  const isItsEvent =
    submission.phase === "confirmed" &&
    submission.event.seq === settledBy?.seq &&
    status === statusOfReply(submission.reply);
  return isItsEvent || endedWith(request, submission.reply);
}

function noticeFor(request: SubakoRequest, submission: Submission): Notice | undefined {
  if (submission.dismissed) return undefined;
  if (isOwnEnding(request, submission)) {
    return request.status === "allowed" && request.result?.is_error ? "callFailed" : undefined;
  }
  return submission.phase === "confirmed" && request.status === "superseded"
    ? "misapplied"
    : "overruled";
}

function earlierAnswerOf(request: SubakoRequest | undefined, submission: Submission | undefined) {
  if (!request || !submission) return undefined;
  const reply = earlierRepliesInDoubt(submission).findLast(
    (earlier) => request.status === "pending" || endedWith(request, earlier),
  );
  return reply && answerKindOf(reply);
}

function endedState(request: SubakoRequest, submission?: Submission, draft?: Draft) {
  // After a failure the card was open again, so there may be more in its draft than was sent.
  const isAllSent = submission && submission.phase !== "failed" && isOwnEnding(request, submission);
  const earlierAnswer = earlierAnswerOf(request, submission);
  return {
    status: request.status,
    settledBy: request.settledBy,
    hasEnded: true,
    isOwnEnding: submission && (isOwnEnding(request, submission) || earlierAnswer !== undefined),
    earlierAnswer,
    notice: submission && noticeFor(request, submission),
    unsent: draft && !isAllSent ? unsentText(request, draft) : "",
  };
}

/** The one status machine. Whatever the log has recorded outranks whatever this page has tried. */
export function getRequestState(
  request?: SubakoRequest,
  submission?: Submission,
  draft?: Draft,
): RequestState {
  const state: RequestState = {
    status: request?.status ?? "loading",
    hasEnded: false,
    answer: submission && answerKindOf(submission.reply),
    earlierAnswer: earlierAnswerOf(request, submission),
    result: request?.result,
    noResult: request?.noResult,
    askedAgain: request?.askedAgain,
    unsent: "",
    reasonText: draft?.reason ?? "",
    isReasonOpen: draft?.reasonOpen ?? false,
  };
  if (!request) return state;
  const end = (ending: Partial<SubakoRequest>) => ({
    ...state,
    ...endedState({ ...request, ...ending }, submission, draft),
  });
  if (request.status !== "pending") return end({});

  switch (submission?.phase) {
    case undefined:
      return state;
    case "sending":
    case "sent":
      return { ...state, status: submission.phase };
    case "failed":
      return { ...state, failure: submission.failure };
    case "refreshing":
      return { ...state, status: "closed" };
    case "closed":
      return end({ status: "closed" });
    case "confirmed":
      return end({ status: statusAfter(submission.event), settledBy: submission.event });
  }
}

/** Whether an ended request has something to show this person, until they dismiss it. */
export function needsDismissal({ notice, unsent }: RequestState): boolean {
  return notice !== undefined || unsent !== "";
}

/** Whether this person's answer has failed, or there is something for them to dismiss. */
export function needsAttention(state: RequestState): boolean {
  return state.failure !== undefined || needsDismissal(state);
}

/** Whether nothing more can come of a request that this person would need to see. */
export function isDoneWith(state: RequestState): boolean {
  const awaitsResult = state.status === "allowed" && !state.result && !state.noResult;
  return state.hasEnded && !awaitsResult && !needsDismissal(state);
}

export function isAnsweredByOther({ status, isOwnEnding }: RequestState): boolean {
  return !isOwnEnding && ["allowed", "denied", "submitted", "declined"].includes(status);
}
