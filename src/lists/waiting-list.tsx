import type { ReactNode } from "react";
import type { Session } from "../core/session/session.js";
import { ListedCard } from "./listed-card.js";
import { useConnectionLine } from "./use-connection-line.js";
import { useRequestList } from "./use-request-list.js";

interface WaitingListProps {
  session: Session;
  readOnly: boolean | undefined;
  /** Renders the content, which is null when there is nothing to show. */
  children: (content: ReactNode) => ReactNode;
}

/** A session's waiting cards, those that have just ended, and its connection line. */
export function WaitingList({ session, readOnly, children }: WaitingListProps) {
  const { requests } = useRequestList(session.id);
  const connectionLine = useConnectionLine(session);
  if (requests.length === 0 && !connectionLine) return children(null);
  return children(
    <>
      {requests.map(({ key, sessionId, event }) => (
        <ListedCard key={key} {...{ sessionId, event, readOnly }} />
      ))}
      {connectionLine}
    </>,
  );
}
