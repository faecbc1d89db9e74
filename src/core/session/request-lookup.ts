import type { Snapshot, Source, Trouble } from "../request/source.js";
import type { RequestedEvent } from "../../protocol/events.js";
import { asksTheSame } from "../../protocol/identity.js";
import type { SubakoRequest } from "../../protocol/requests.js";
import type { ConnectionState } from "./connection.js";
import type { LogView } from "./log-window.js";
import type { Session, SessionState } from "./session.js";
import { recheck, settleRequest } from "./session-source.js";

export interface SourceOptions {
  poll?: boolean;
  /** The list around the card shows the connection's state, so the card does not. */
  quiet?: boolean;
}

export function troubleOf(connection: ConnectionState, session: Session): Trouble | undefined {
  return connection.error && { ...connection, retry: session.retry };
}

function find(event: RequestedEvent, log: LogView): SubakoRequest | undefined {
  const request =
    typeof event.seq !== "number"
      ? log.requests.findLast((held) => asksTheSame(held.event, event))
      : log.bySeq.get(event.seq);
  const isIt = request?.event.call_id === event.call_id && request.event.type === event.type;
  return isIt ? request : undefined;
}

/** A request that a session's log decides. */
export function sessionSource(
  session: Session,
  event: RequestedEvent,
  options: SourceOptions,
): Source {
  // An event that the log does not have cannot be answered: its call id may be another call's.
  const missing: SubakoRequest = { event, status: "closed" };
  const isPast = (log: LogView) => log.floor <= (event.seq ?? 0);
  let headChecked = false;
  let state: SessionState | undefined;
  let snapshot: Snapshot = {};

  const readSnapshot = (): Snapshot => {
    const next = session.state();
    if (next === state) return snapshot;
    const request =
      find(event, next.log) ?? (headChecked && isPast(next.log) ? missing : undefined);
    const sameTrouble = options.quiet || next.connection === state?.connection;
    const trouble = sameTrouble ? snapshot.trouble : troubleOf(next.connection, session);
    if (request !== snapshot.request || trouble !== snapshot.trouble)
      snapshot = { request, trouble };
    state = next;
    return snapshot;
  };

  return {
    snapshot: readSnapshot,
    subscribe(listener) {
      const life = new AbortController();
      let checking = false;
      // The app's own stream may be ahead of this one, so look at the head before giving up.
      const checkHead = async () => {
        if (checking || readSnapshot().request || !isPast(session.state().log)) return;
        checking = true;
        headChecked = await recheck(session, life.signal);
        checking = false;
        state = undefined;
        listener();
      };
      const until = (log: LogView) => isPast(log) || find(event, log) !== undefined;
      const onChange = () => {
        listener();
        void checkHead();
      };
      const unsubscribe = session.subscribe(onChange, { poll: options.poll, until });
      void checkHead();
      return () => {
        life.abort();
        unsubscribe();
      };
    },
    settle(reply, idempotencyKey) {
      return settleRequest(session, readSnapshot().request?.event ?? event, reply, idempotencyKey);
    },
    recheck: () => recheck(session),
  };
}
