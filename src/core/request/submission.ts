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

/** One answer that this person has tried to send. */
interface TriedAnswer {
  reply: Reply;
  /** The same answer always goes under the same key. */
  idempotencyKey: string;
  mayHaveArrived: boolean;
}

/** This person's latest try at answering one request. */
export type Submission = SubmissionProgress & {
  reply: Reply;
  /** Every answer tried so far, this one included, by its canonical text. */
  tried: ReadonlyMap<string, TriedAnswer>;
  /** They have seen that it did not apply. */
  dismissed?: boolean;
};

/** Other answers, tried before the latest, that may have arrived. */
export function earlierRepliesInDoubt({ tried, reply }: Submission): Reply[] {
  return [...tried.values()].flatMap((other) =>
    other.mayHaveArrived && other.reply !== reply ? [other.reply] : [],
  );
}

/** Sends an answer, and records each step in the store. */
export async function submit(
  store: WritableStore<Submission | undefined>,
  source: RequestSource,
  reply: Reply,
): Promise<void> {
  const earlier = store.getSnapshot()?.tried;
  const text = canonical(reply);
  const { idempotencyKey = randomId(), mayHaveArrived: sentBefore = false } =
    earlier?.get(text) ?? {};
  const record = (progress: SubmissionProgress) => {
    const mayHaveArrived =
      progress.phase === "failed" ? progress.failure.mayHaveArrived : sentBefore;
    const tried = new Map(earlier).set(text, { reply, idempotencyKey, mayHaveArrived });
    store.set({ ...progress, reply, tried });
  };

  record({ phase: "sending" });
  try {
    const event = await source.send(reply, idempotencyKey);
    record(event ? { phase: "confirmed", event } : { phase: "sent" });
  } catch (error) {
    const failure = toSendFailure(error, sentBefore);
    if (failure.kind === "unconfirmed") {
      if (!source.refresh) return record({ phase: "closed" });
      record({ phase: "refreshing" });
      // If the log then says how it ended, that outranks the failure.
      await source.refresh();
    }
    record({ phase: "failed", failure });
  }
}
