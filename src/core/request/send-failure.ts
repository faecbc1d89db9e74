import { isRejection, SubakoError } from "../../protocol/error.js";
import { isObject } from "../../protocol/json.js";

/** Why an answer failed to send. */
export interface SendFailure {
  /** The key of the message that describes the failure. */
  kind:
    | "notSent"
    | "maybeSent"
    | "maybeSentServerError"
    | "serverError"
    | "rateLimited"
    | "answerTooLarge"
    | "signedOut"
    | "refused"
    | "notPermitted"
    | "unconfirmed";
  /** The server's error message. */
  detail: string | undefined;
  /** How long the server asked to wait before the next try. */
  retryAfterMs: number | undefined;
  /** Whether the server may still have recorded the answer, from this attempt or an earlier one. */
  mayHaveArrived: boolean;
  /** The original error. */
  error: unknown;
}

const KIND_OF_STATUS: Record<number, SendFailure["kind"]> = {
  401: "signedOut",
  403: "notPermitted",
  413: "answerTooLarge",
  429: "rateLimited",
};

function kindOf(code: unknown, status: number, mayHaveArrived: boolean): SendFailure["kind"] {
  if (code === "not_found" || code === "conflict") return "unconfirmed";
  if (status === 400 || status === 422) return "refused";
  if (status >= 500) return mayHaveArrived ? "maybeSentServerError" : "serverError";
  if (mayHaveArrived) return "maybeSent";
  return code === "token_failed" ? "signedOut" : (KIND_OF_STATUS[status] ?? "notSent");
}

/** `sentBefore` says that an earlier try with the same answer may have arrived. */
export function toSendFailure(error: unknown, sentBefore: boolean): SendFailure {
  const { code, status, message } = isObject(error) ? error : {};
  const own = error instanceof SubakoError ? error : undefined;
  // The client knows whether a request left. An app's own code may fail at any point.
  const mayHaveArrived = sentBefore || (own?.mayHaveArrived ?? !isRejection(status));
  return {
    kind: kindOf(code, typeof status === "number" ? status : 0, mayHaveArrived),
    detail: status && typeof message === "string" ? message : undefined,
    retryAfterMs: own?.retryAfterMs,
    mayHaveArrived,
    error,
  };
}
