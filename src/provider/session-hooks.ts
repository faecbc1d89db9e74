"use client";
import { useCallback, useMemo, useSyncExternalStore } from "react";
import { useKeyed } from "./use-keyed.js";
import type { SubakoRequest } from "../protocol/requests.js";
import type { ConnectionState } from "../core/session/connection.js";
import { useSession } from "./sessions-context.js";
import {
  NOT_STARTED,
  type Interest,
  type Session,
  type SessionState,
} from "../core/session/session.js";

/** Follows a session, and renders only when what `select` returns is a different value. */
export function useSessionState<T>(
  session: Session,
  select: (state: SessionState) => T,
  { poll, until }: Interest = {},
): T {
  const subscribe = useCallback(
    (listener: () => void) => session.subscribe(listener, { poll, until }),
    [session, poll, until],
  );
  return useSyncExternalStore(
    subscribe,
    () => select(session.state()),
    () => select(NOT_STARTED),
  );
}

/** Polls many sessions, and gives the state of each. */
export function useSessionStates(sessions: readonly Session[]): readonly SessionState[] {
  const store = useKeyed([sessions.map(({ key }) => key).join()], () => {
    const notStarted = sessions.map(() => NOT_STARTED);
    let states = notStarted;
    return {
      subscribe: (listener: () => void) => {
        const releases = sessions.map((session) => session.subscribe(listener, { poll: true }));
        return () => releases.forEach((release) => release());
      },
      read: () => {
        const isStale = sessions.some((session, index) => session.state() !== states[index]);
        return isStale ? (states = sessions.map((session) => session.state())) : states;
      },
      readOnServer: () => notStarted,
    };
  });
  return useSyncExternalStore(store.subscribe, store.read, store.readOnServer);
}

/** Whether the session is known to have nothing pending beyond what it holds. */
export function selectUpToDate({ log, connection }: SessionState): boolean {
  return log.whole && connection.status === "connected";
}

const pendingOf = new WeakMap<readonly SubakoRequest[], readonly SubakoRequest[]>();

export function selectPending({ log: { requests } }: SessionState): readonly SubakoRequest[] {
  const pending = pendingOf.get(requests) ?? requests.filter(({ status }) => status === "pending");
  pendingOf.set(requests, pending);
  return pending;
}

/**
 * A session's requests, oldest first: all of its newest run, any older ones that have been read,
 * and each one that comes later.
 */
export function useRequests(sessionId: string): readonly SubakoRequest[] {
  return useSessionState(useSession(sessionId, "useRequests"), ({ log }) => log.requests);
}

/** A session's waiting requests, oldest first. */
export function usePendingRequests(sessionId: string): readonly SubakoRequest[] {
  return useSessionState(useSession(sessionId, "usePendingRequests"), selectPending);
}

/** A session's connection, and a way to try it again now. */
export type Connection = ConnectionState & { retry: () => void };

/** The state of a session's connection. It says `reconnecting` only once that has lasted 3 seconds. */
export function useConnection(sessionId: string): Connection {
  const session = useSession(sessionId, "useConnection");
  const connection = useSessionState(session, (state) => state.connection);
  return useMemo(() => ({ ...connection, retry: session.retry }), [connection, session]);
}
