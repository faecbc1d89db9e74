import { childController } from "../../client/wait.js";
import type { Reply } from "../../protocol/bodies.js";
import { SubakoError } from "../../protocol/error.js";
import type { RequestedEvent } from "../../protocol/events.js";
import type { RequestSource } from "../request/source.js";
import type { Session } from "./session.js";

/** How long a person waits for the log to explain a reply. */
const REFRESH_MS = 5000;

/** Keeps a session followed while work is under way, even if its last card unmounts. */
async function whileFollowing<T>(session: Session, work: () => Promise<T>): Promise<T> {
  const release = session.follow({ poll: true });
  try {
    return await work();
  } finally {
    release();
  }
}

/** Reads the log to its head if that can be done soon, and says whether it could. */
export function refreshLog(
  session: Session,
  signal = session.dependencies.signal,
): Promise<boolean> {
  return whileFollowing(session, async () => {
    const controller = childController(signal);
    const timer = setTimeout(() => controller.abort(), REFRESH_MS);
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

/** A request in a session's log, whose answer goes through the client. */
export function createSessionSource(session: Session, event: RequestedEvent): RequestSource {
  const getSnapshot = () => session.getSnapshot().log.bySeq.get(event.seq);
  const isPending = () => getSnapshot()?.status === "pending";

  // The route names only the call, so the log is read before each send: a stream that looks live
  // may have stalled, and the call may have been asked about again since.
  async function beforeSend(signal: AbortSignal, extendDeadline: () => void): Promise<void> {
    await session.follower?.catchUp(signal, extendDeadline);
    if (!isPending()) throw new SubakoError("conflict", "The request has ended.");
  }

  async function send(reply: Reply, idempotencyKey: string) {
    const { client, signal } = session.dependencies;
    session.noteAnswered(event);
    const options = { signal, idempotencyKey, beforeSend };
    try {
      const resolved = await ("decision" in reply
        ? client.resolveApproval(session.id, event.call_id, reply, options)
        : client.resolveInput(session.id, event.call_id, reply, options));
      if (!session.follower?.append(resolved)) await refreshLog(session, signal);
      return resolved;
    } catch (error) {
      // The log has the last word, and the card shows it.
      if (!isPending()) return undefined;
      if (error instanceof SubakoError) session.reportError(error);
      throw error;
    }
  }

  return {
    sessionId: session.id,
    subscribe: session.subscribe,
    getSnapshot,
    send: (reply, idempotencyKey) => whileFollowing(session, () => send(reply, idempotencyKey)),
    refresh: () => refreshLog(session),
  };
}
