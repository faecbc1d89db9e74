"use client";
import { useQuery } from "@tanstack/react-query";
import { useContext, useEffect, useMemo } from "react";
import type { Connection } from "../core/session/connection.js";
import { createSessionGroup } from "../core/session/session-group.js";
import type { SessionManager } from "../core/session/session-manager.js";
import {
  NOT_STARTED,
  selectConnection,
  selectPending,
  selectRequests,
  type SessionState,
} from "../core/session/session-state.js";
import type { FollowOptions, Session } from "../core/session/session.js";
import type { SubakoRequest } from "../protocol/requests.js";
import { SessionsContext } from "./context.js";
import { useKeyed } from "./use-keyed.js";
import { useIsHydrated, useStore } from "./use-store.js";

export function useSessions(caller: string): SessionManager {
  const sessions = useContext(SessionsContext);
  if (sessions) return sessions;
  throw new Error(`${caller} needs <SubakoKitProvider client={createClient(…)}> above it.`);
}

export function useSession(sessionId: string, caller: string): Session {
  return useSessions(caller).get(sessionId);
}

/** Follows a session, and renders only when what `select` returns is a different value. */
export function useSessionState<T>(
  session: Session,
  select: (state: SessionState) => T,
  { poll, until }: FollowOptions = {},
): T {
  useEffect(() => session.follow({ poll, until }), [session, poll, until]);
  const { data } = useQuery(
    { ...session.query, select, placeholderData: NOT_STARTED },
    session.dependencies.queryClient,
  );
  // A part of the page that hydrates late must still match what the server rendered.
  return useIsHydrated() && data !== undefined ? data : select(NOT_STARTED);
}

/**
 * Follows many sessions, and gives the state of each. Not by `useQueries`, which visits every query
 * at a change of any: that takes seconds to open 1,000 sessions.
 */
export function useSessionStates(
  manager: SessionManager,
  ids: readonly string[],
  poll: boolean,
): readonly SessionState[] {
  const { group, notStarted } = useKeyed([manager, JSON.stringify(ids), poll], () => ({
    group: createSessionGroup(
      ids.map((id) => manager.get(id)),
      poll,
    ),
    notStarted: ids.map(() => NOT_STARTED),
  }));
  return useStore(group, notStarted);
}

/**
 * Returns a session's requests, oldest first: all from its newest run, any older ones that are
 * already loaded, and new ones as they arrive.
 */
export function useRequests(sessionId: string): readonly SubakoRequest[] {
  return useSessionState(useSession(sessionId, "useRequests"), selectRequests);
}

/** Returns a session's pending requests, oldest first. */
export function usePendingRequests(sessionId: string): readonly SubakoRequest[] {
  return useSessionState(useSession(sessionId, "usePendingRequests"), selectPending);
}

export function useSessionConnection(session: Session, options?: FollowOptions): Connection {
  const connection = useSessionState(session, selectConnection, options);
  return useMemo(() => ({ ...connection, retry: session.retry }), [connection, session]);
}

/**
 * Returns the state of a session's connection. It reports `reconnecting` only after 3 seconds of
 * failure.
 */
export function useConnection(sessionId: string): Connection {
  return useSessionConnection(useSession(sessionId, "useConnection"));
}
