import { ConnectionLine } from "../card/connection-line.js";
import { selectStillReading } from "../core/session/session-state.js";
import type { Session } from "../core/session/session.js";
import { useSessionConnection, useSessionState } from "../provider/session-hooks.js";
import { useLocale } from "../provider/settings.js";

/** A line about a session's connection, if it is failing or has a long log to get through. */
export function useConnectionLine(session: Session, poll?: boolean) {
  const { messages } = useLocale();
  const connection = useSessionConnection(session, { poll });
  const isReading = useSessionState(session, selectStillReading, { poll });
  if (connection.error) return <ConnectionLine connection={connection} messages={messages} />;
  return isReading && <output className="sbk-quiet">{messages.stillReading}</output>;
}
