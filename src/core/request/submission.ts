import type { Cell } from "../store.js";
import type { Reply } from "../../protocol/bodies.js";
import { isRefusal, SubakoError } from "../../protocol/error.js";
import { isObject, type ResolvedEvent } from "../../protocol/events.js";
import { randomId } from "../../protocol/random-id.js";
import { canonical } from "../../protocol/identity.js";
import type { Source } from "./source.js";

/** Why an answer did not go through. `kind` names the message that says so. */
export interface Failure {
  kind: "notSent" | "maybeSent" | "refused" | "notPermitted" | "unconfirmed";
  /** The server's own words. */
  detail: string | undefined;
  error: unknown;
}

type Progress =
  | { phase: "sending" | "sent" | "rechecking" | "closed" }
  | { phase: "confirmed"; event: ResolvedEvent }
  | { phase: "failed"; failure: Failure };

/** This person's latest try at answering one asking. */
export type Attempt = Progress & {
  reply: Reply;
  /** The idempotency key of each answer tried, so that the same answer goes under the same key. */
  keys: ReadonlyMap<string, string>;
  /** They have seen that it did not apply. */
  dismissed?: boolean;
};

function failureOf(error: unknown, inDoubt: boolean): Failure {
  const { code, status, message } = isObject(error) ? error : {};
  const detail = status && typeof message === "string" ? message : undefined;
  const failure = (kind: Failure["kind"]) => ({ kind, detail, error });

  if (code === "not_found" || code === "conflict") return failure("unconfirmed");
  // The client knows whether a request left. An app's own code may fail at any point.
  const mayHaveArrived = error instanceof SubakoError ? error.mayHaveArrived : !isRefusal(status);
  if (status === 400 || status === 422) return failure("refused");
  if (mayHaveArrived || inDoubt) return failure("maybeSent");
  return failure(status === 401 || status === 403 ? "notPermitted" : "notSent");
}

/** Sends an answer, unless the request has ended or an answer is on its way already. */
export async function sendAttempt(
  cell: Cell<Attempt>,
  source: Source,
  reply: Reply,
): Promise<void> {
  const last = cell.get();
  if (source.snapshot().request?.status !== "pending" || (last && last.phase !== "failed")) return;

  const answer = canonical(reply);
  const key = last?.keys.get(answer) ?? randomId();
  const keys = new Map(last?.keys).set(answer, key);
  const report = (progress: Progress) => cell.set({ ...progress, reply, keys });

  report({ phase: "sending" });
  try {
    const event = await source.settle(reply, key);
    report(event ? { phase: "confirmed", event } : { phase: "sent" });
  } catch (error) {
    const failure = failureOf(error, last?.failure.kind === "maybeSent");
    if (failure.kind === "unconfirmed") {
      if (!source.recheck) return report({ phase: "closed" });
      report({ phase: "rechecking" });
      // If the log then says how it ended, that outranks the failure.
      await source.recheck();
    }
    report({ phase: "failed", failure });
  }
}
