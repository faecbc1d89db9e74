import { childController } from "../../client/wait.js";
import type { Reply } from "../../protocol/bodies.js";
import { SubakoError } from "../../protocol/error.js";
import type { RequestedEvent, ResolvedEvent } from "../../protocol/events.js";
import type { Session } from "./session.js";

/** How long a person waits for the log to explain a reply. */
const RECHECK_MS = 5000;

/** Keeps a session followed while work is under way, even if its last card unmounts. */
async function holding<T>(session: Session, work: () => Promise<T>): Promise<T> {
  const release = session.subscribe(() => {}, { poll: true });
  try {
    return await work();
  } finally {
    release();
  }
}

/** Reads the log to its head if that can be done soon, and says whether it could. */
export function recheck(session: Session, signal = session.around.signal): Promise<boolean> {
  return holding(session, async () => {
    const controller = childController(signal);
    const timer = setTimeout(() => controller.abort(), RECHECK_MS);
    try {
      await session.follower?.catchUp(controller.signal);
      return true;
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
      controller.abort();
    }
  });
}

/**
 * Sends an answer to one asking. The route names only the call, so the log is read before each send:
 * a stream that looks live may have stalled, and the call may have been asked about again since.
 */
export function settleRequest(
  session: Session,
  event: RequestedEvent,
  reply: Reply,
  idempotencyKey: string,
): Promise<ResolvedEvent | undefined> {
  const { client, signal } = session.around;
  const isPending = () => session.state().log.bySeq.get(event.seq)?.status === "pending";
  const beforeSend = async (budget: AbortSignal) => {
    await session.follower?.catchUp(budget);
    if (!isPending()) throw new SubakoError("conflict", "The request has ended.");
  };

  return holding(session, async () => {
    try {
      const options = { signal, idempotencyKey, beforeSend };
      const resolved = await ("decision" in reply
        ? client.resolveApproval(session.id, event.call_id, reply, options)
        : client.resolveInput(session.id, event.call_id, reply, options));
      if (!session.follower?.accept(resolved)) await recheck(session, signal);
      return resolved;
    } catch (error) {
      // The log has the last word, and the card shows it.
      if (!isPending()) return undefined;
      if (error instanceof SubakoError) session.reportError(error);
      throw error;
    }
  });
}
