import { useState, type ReactNode } from "react";
import { NOT_STARTED, selectUpToDate } from "../../core/session/session-state.js";
import type { RequestedEvent } from "../../protocol/events.js";
import { useSessions, useSessionStates } from "../../provider/session-hooks.js";

/** One of the sessions that an inbox watches. */
export interface InboxSession {
  /** The session's id. */
  id: string;
  /** The name to show. The search matches it if it is a string. */
  label: ReactNode;
  /** Overrides the provider's `readOnly` for this session. */
  readOnly?: boolean | undefined;
}

/** The kind of request to show, or undefined for both. */
export type Kind = RequestedEvent["type"] | undefined;

export function isOfKind(kind: Kind) {
  return ({ event }: { event: RequestedEvent }) => (kind ?? event.type) === event.type;
}

export type Inbox = ReturnType<typeof useInbox>;

/** What both layouts of the inbox go by. */
export function useInbox(given: readonly InboxSession[]) {
  const manager = useSessions("RequestInbox");
  const entries = [...new Map(given.map((entry) => [entry.id, entry])).values()];
  const states = useSessionStates(
    manager,
    entries.map(({ id }) => id),
    true,
  );
  const [kind, setKind] = useState<Kind>();
  const sessions = entries.map((entry, at) => ({ ...entry, state: states[at] ?? NOT_STARTED }));
  return {
    manager,
    sessions,
    kind,
    setKind,
    countOf: (counted: Kind) =>
      states.reduce((sum, { log }) => sum + log.pending.filter(isOfKind(counted)).length, 0),
    failing: sessions.filter(({ state }) => state.connection.error),
    isUpToDate: states.every(selectUpToDate),
  };
}
