import { createContext, useCallback, useContext, type ReactNode } from "react";
import { ConnectContext } from "../core/request/source.js";
import type { RequestedEvent } from "../protocol/events.js";
import { sessionSource, type SourceOptions } from "../core/session/request-lookup.js";
import type { Session } from "../core/session/session.js";
import type { Sessions } from "../core/session/session-manager.js";

export const SessionsContext = /* @__PURE__ */ createContext<Sessions | undefined>(undefined);

export function useSessions(caller: string): Sessions {
  const sessions = useContext(SessionsContext);
  if (sessions) return sessions;
  throw new Error(`${caller} needs <SubakoKitProvider client={createClient(…)}> above it.`);
}

export function useSession(sessionId: string, caller: string): Session {
  return useSessions(caller).get(sessionId);
}

/** Tells the cards inside it how to reach their sessions. */
export function ConnectCards({ poll, quiet, children }: SourceOptions & { children: ReactNode }) {
  const sessions = useContext(SessionsContext);
  const connect = useCallback(
    (sessionId: string, event: RequestedEvent) =>
      sessions && sessionSource(sessions.get(sessionId), event, { poll, quiet }),
    [sessions, poll, quiet],
  );
  return <ConnectContext.Provider value={connect}>{children}</ConnectContext.Provider>;
}
