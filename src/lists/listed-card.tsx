import { memo } from "react";
import type { LookupOptions } from "../core/session/request-lookup.js";
import type { RequestedEvent } from "../protocol/events.js";
import { LookupOptionsContext } from "../provider/context.js";
import { RequestCard } from "./request-card.js";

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
