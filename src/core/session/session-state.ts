import { CONNECTING, type ConnectionState } from "./connection.js";
import { EMPTY_LOG, type LogView } from "./log-window.js";
import type { Direction } from "./long-reads.js";

/** A session's entry in the query cache. */
export interface SessionState {
  log: LogView;
  connection: ConnectionState;
  /** Set while it is taking long to read many pages in this direction. */
  reading?: Direction | undefined;
}

export const NOT_STARTED: SessionState = { log: EMPTY_LOG, connection: CONNECTING };

export const selectLog = ({ log }: SessionState) => log;
export const selectRequests = ({ log }: SessionState) => log.requests;
export const selectPending = ({ log }: SessionState) => log.pending;
export const selectConnection = ({ connection }: SessionState) => connection;

/** Whether something may be waiting that a long read has not reached yet. */
export function selectStillReading({ log, reading }: SessionState): boolean {
  return reading === "newer" || (reading === "older" && !log.hasWholeRun);
}

/** Whether the session is known to have nothing pending beyond what it holds. */
export function selectUpToDate({ log, connection, reading }: SessionState): boolean {
  return log.hasWholeRun && reading !== "newer" && connection.status === "connected";
}
