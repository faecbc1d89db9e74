import { useCallback, useState } from "react";
import { useLocale } from "../provider/settings.js";
import { TroubleLine } from "../card/connection-line.js";
import type { RequestedEvent } from "../protocol/events.js";
import type { SubakoRequest } from "../protocol/requests.js";
import { ConnectCards } from "../provider/sessions-context.js";
import { useSessionState } from "../provider/session-hooks.js";
import { troubleOf } from "../core/session/request-lookup.js";
import type { Session } from "../core/session/session.js";
import { LingeringCard, needsDismissing } from "./lingering-card.js";

interface ListOptions {
  poll?: boolean;
  readOnly?: boolean | undefined;
  /** Leaves out requests of the other kind. */
  only?: RequestedEvent["type"] | undefined;
}

/** A session's connection trouble, if it has any. */
export function useTroubleLine(session: Session, poll?: boolean) {
  const { messages } = useLocale();
  const connection = useSessionState(session, (state) => state.connection, { poll });
  const trouble = troubleOf(connection, session);
  return trouble && <TroubleLine trouble={trouble} messages={messages} />;
}

/** A session's waiting cards, those that have just ended, and its trouble. Null if there are none. */
export function useWaitingList(session: Session, { poll, readOnly, only }: ListOptions) {
  const requests = useSessionState(session, ({ log }) => log.requests, { poll });
  const trouble = useTroubleLine(session, poll);

  // Each event is one object for as long as the session is followed.
  const [listed, setListed] = useState<ReadonlySet<RequestedEvent>>(new Set());
  const shown = requests.filter(
    (request) =>
      (only ?? request.event.type) === request.event.type &&
      (request.status === "pending" ||
        listed.has(request.event) ||
        needsDismissing(request, session.ticket(request.event))),
  );
  if (shown.length !== listed.size || shown.some(({ event }) => !listed.has(event))) {
    setListed(new Set(shown.map(({ event }) => event)));
  }
  const onGone = useCallback(({ event }: SubakoRequest) => {
    setListed((events) => new Set([...events].filter((other) => other !== event)));
  }, []);

  if (shown.length === 0 && !trouble) return null;
  return (
    <ConnectCards poll={poll} quiet>
      {shown.map((request) => (
        <LingeringCard
          key={session.ticket(request.event).key}
          {...{ session, request, readOnly, onGone }}
        />
      ))}
      {trouble}
    </ConnectCards>
  );
}
