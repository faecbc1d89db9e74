import { memo } from "react";
import type { LookupOptions } from "../core/session/request-lookup.js";
import type { Session } from "../core/session/session.js";
import type { RequestedEvent } from "../protocol/events.js";
import { LookupOptionsContext } from "../provider/context.js";
import { RequestCard } from "./request-card.js";
import { useConnectionLine } from "./use-connection-line.js";
import { useRequestList } from "./use-request-list.js";

const STREAMED: LookupOptions = { ignoreConnection: true };
const POLLED: LookupOptions = { ignoreConnection: true, poll: true };

interface ListedCardProps {
  sessionId: string | undefined;
  event: RequestedEvent;
  readOnly?: boolean | undefined;
  poll?: boolean;
}

/** A card in a list, which shows the connection's state for it. */
export const ListedCard = /* @__PURE__ */ memo(function ListedCard({
  poll,
  ...props
}: ListedCardProps) {
  return (
    <LookupOptionsContext.Provider value={poll ? POLLED : STREAMED}>
      <RequestCard {...props} />
    </LookupOptionsContext.Provider>
  );
});

/** A session's waiting cards, those that have just ended, and its connection line. Null with none. */
export function useWaitingList(session: Session, readOnly: boolean | undefined) {
  const { requests } = useRequestList(session.id);
  const connectionLine = useConnectionLine(session);
  if (requests.length === 0 && !connectionLine) return null;
  return (
    <>
      {requests.map(({ key, sessionId, event }) => (
        <ListedCard key={key} {...{ sessionId, event, readOnly }} />
      ))}
      {connectionLine}
    </>
  );
}
