import type { Reply } from "../../protocol/bodies.js";
import type { ResolvedEvent } from "../../protocol/events.js";
import { canonical } from "../../protocol/identity.js";
import { randomId } from "../../protocol/random-id.js";
import type { WritableStore } from "../store.js";
import { toSendFailure, type SendFailure } from "./send-failure.js";
import type { RequestSource } from "./source.js";

export type SubmissionProgress =
  | { phase: "sending" }
  /** The app's callback took the answer, and returned no event. */
  | { phase: "sent" }
  | { phase: "confirmed"; event: ResolvedEvent }
  /** The server says that the request has ended, and the log is being read to learn how. */
  | { phase: "refreshing" }
  /** The server says that the request has ended, and there is no log to read. */
  | { phase: "closed" }
  | { phase: "failed"; failure: SendFailure };

/** This person's latest try at answering one request. */
export type Submission = SubmissionProgress & {
  reply: Reply;
  /** The idempotency key of each answer tried, so that the same answer goes under the same key. */
  keys: ReadonlyMap<string, string>;
  /** They have seen that it did not apply. */
  dismissed?: boolean;
};

/** Sends an answer, and records each step in the store. */
export async function submit(
  store: WritableStore<Submission | undefined>,
  source: RequestSource,
  reply: Reply,
): Promise<void> {
  const last = store.getSnapshot();
  const answer = canonical(reply);
  const key = last?.keys.get(answer) ?? randomId();
  const keys = new Map(last?.keys).set(answer, key);
  const record = (progress: SubmissionProgress) => store.set({ ...progress, reply, keys });

  record({ phase: "sending" });
  try {
    const event = await source.send(reply, key);
    record(event ? { phase: "confirmed", event } : { phase: "sent" });
  } catch (error) {
    const failure = toSendFailure(
      error,
      last?.phase === "failed" && last.failure.kind === "maybeSent",
    );
    if (failure.kind === "unconfirmed") {
      if (!source.refresh) return record({ phase: "closed" });
      record({ phase: "refreshing" });
      // If the log then says how it ended, that outranks the failure.
      await source.refresh();
    }
    record({ phase: "failed", failure });
  }
}
