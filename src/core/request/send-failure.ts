import { isRejection, SubakoError } from "../../protocol/error.js";
import { isObject } from "../../protocol/json.js";

/** Why an answer did not go through. */
export interface SendFailure {
  /** The name of the message that says so. */
  kind: "notSent" | "maybeSent" | "refused" | "notPermitted" | "unconfirmed";
  /** The server's own words. */
  detail: string | undefined;
  error: unknown;
}

/** `sentBefore` says that an earlier try may have arrived. */
export function toSendFailure(error: unknown, sentBefore: boolean): SendFailure {
  const { code, status, message } = isObject(error) ? error : {};
  const detail = status && typeof message === "string" ? message : undefined;
  const failure = (kind: SendFailure["kind"]) => ({ kind, detail, error });

  if (code === "not_found" || code === "conflict") return failure("unconfirmed");
  // The client knows whether a request left. An app's own code may fail at any point.
  const mayHaveArrived = error instanceof SubakoError ? error.mayHaveArrived : !isRejection(status);
  if (status === 400 || status === 422) return failure("refused");
  if (mayHaveArrived || sentBefore) return failure("maybeSent");
  return failure(status === 401 || status === 403 ? "notPermitted" : "notSent");
}
