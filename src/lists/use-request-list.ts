"use client";
import { useMemo } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import type { SessionManager } from "../core/session/session-manager.js";
import { NOT_STARTED, type SessionState } from "../core/session/session-state.js";
import type { SubakoRequest } from "../protocol/requests.js";
import { useSessions, useSessionStates } from "../provider/session-hooks.js";
import { useKeyed } from "../provider/use-keyed.js";
import { useListed, type ListOptions } from "./use-listed.js";

/** A request in a list. Pass its `sessionId` and `event` to a card. */
export interface ListedRequest extends SubakoRequest {
  /** The session that it belongs to. */
  sessionId: string;
  /** A unique React key. */
  key: string;
}

/** What `useRequestList` returns. */
export interface RequestList {
  /** The pending requests, and ended ones that the user has not seen yet. The order is stable. */
  requests: readonly ListedRequest[];
  /** How many of them are pending. */
  pendingCount: number;
}

const controllersByLog = new WeakMap<readonly SubakoRequest[], readonly RequestController[]>();

/** The same array until the session's requests change, since a change of any session asks for all. */
export function controllersOf(
  manager: SessionManager,
  id: string,
  { log: { requests } }: SessionState,
): readonly RequestController[] {
  const controllers =
    controllersByLog.get(requests) ??
    requests.map(({ event }) => manager.get(id).getController(event));
  controllersByLog.set(requests, controllers);
  return controllers;
}

/** The requests of several sessions as one list, the nearest to its deadline first. */
export function useFlatList(
  manager: SessionManager,
  ids: readonly string[],
  states: readonly SessionState[],
  options?: ListOptions,
): readonly RequestController[] {
  const bySession = ids.map((id, at) => controllersOf(manager, id, states[at] ?? NOT_STARTED));
  // Every request has the same 24 hours, so the one asked first is the nearest to its deadline.
  // One session's are in the log's order, whatever its clock did.
  const controllers = useKeyed([ids.length, ...bySession], () =>
    bySession.length === 1
      ? bySession.flat()
      : bySession.flat().sort((a, b) => a.askedAt - b.askedAt),
  );
  const sections = useListed(manager, [{ group: "", controllers, hasLine: false }], options);
  return useMemo(() => sections.flatMap((section) => section.controllers), [sections]);
}

/**
 * Returns the requests to show in your own list. Unlike `usePendingRequests`, it keeps an ended
 * request until the user has seen the outcome. One session is streamed; several are polled.
 */
export function useRequestList(sessionIds: string | readonly string[]): RequestList {
  const manager = useSessions("useRequestList");
  const ids = [...new Set([sessionIds].flat())];
  const states = useSessionStates(manager, ids, ids.length > 1);
  const logs = new Map(ids.map((id, at) => [id, states[at]?.log]));
  const requests = useFlatList(manager, ids, states).flatMap(({ sessionId = "", key, event }) => {
    const request = logs.get(sessionId)?.bySeq.get(event.seq);
    return request ? { ...request, sessionId, key } : [];
  });
  return { requests, pendingCount: requests.filter(({ status }) => status === "pending").length };
}
