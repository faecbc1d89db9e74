import { CONNECTING, type ConnectionState } from "./connection.js";
import { EMPTY_LOG, type LogView } from "./log-window.js";

/** A session's entry in the query cache. */
export interface SessionState {
  log: LogView;
  connection: ConnectionState;
}

export const NOT_STARTED: SessionState = { log: EMPTY_LOG, connection: CONNECTING };

export const selectLog = ({ log }: SessionState) => log;
export const selectRequests = ({ log }: SessionState) => log.requests;
export const selectPending = ({ log }: SessionState) => log.pending;
export const selectConnection = ({ connection }: SessionState) => connection;

/** Whether the session is known to have nothing pending beyond what it holds. */
export function selectUpToDate({ log, connection }: SessionState): boolean {
  return log.hasWholeRun && connection.status === "connected";
}
