import { useCallback, useState } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import { needsDismissal } from "../core/request/request-state.js";
import type { LookupOptions } from "../core/session/request-lookup.js";
import { selectRequests } from "../core/session/session-state.js";
import type { Session } from "../core/session/session.js";
import type { RequestedEvent } from "../protocol/events.js";
import { LookupOptionsContext } from "../provider/context.js";
import { useSessionState } from "../provider/session-hooks.js";
import { useStore } from "../provider/use-store.js";
import { LingeringCard } from "./lingering-card.js";
import { useConnectionLine } from "./use-connection-line.js";

interface ListOptions {
  poll?: boolean;
  readOnly?: boolean | undefined;
  /** Leaves out requests of the other kind. */
  only?: RequestedEvent["type"] | undefined;
}

const STREAMED: LookupOptions = { ignoreConnection: true };
const POLLED: LookupOptions = { ignoreConnection: true, poll: true };

/** A session's waiting cards, those that have just ended, and its connection line. Null with none. */
export function useWaitingList(session: Session, { poll, readOnly, only }: ListOptions) {
  const requests = useSessionState(session, selectRequests, { poll });
  const connectionLine = useConnectionLine(session, poll);

  // A late `userKey` opens drafts, whose requests may have ended with their text unsent.
  useStore<unknown>(session.dependencies.user, undefined);

  const [listed, setListed] = useState<ReadonlySet<RequestController>>(new Set());
  const shown = requests.flatMap(({ event, status }) => {
    if (only && only !== event.type) return [];
    const controller = session.getController(event);
    const state = controller.getSnapshot();
    return (status === "pending" && !state.hasEnded) ||
      listed.has(controller) ||
      needsDismissal(state)
      ? [controller]
      : [];
  });
  if (shown.length !== listed.size || shown.some((controller) => !listed.has(controller))) {
    setListed(new Set(shown));
  }
  const onGone = useCallback((gone: RequestController) => {
    setListed((all) => new Set([...all].filter((controller) => controller !== gone)));
  }, []);

  if (shown.length === 0 && !connectionLine) return null;
  return (
    <LookupOptionsContext.Provider value={poll ? POLLED : STREAMED}>
      {shown.map((controller) => (
        <LingeringCard
          key={controller.key}
          sessionId={session.id}
          {...{ controller, readOnly, onGone }}
        />
      ))}
      {connectionLine}
    </LookupOptionsContext.Provider>
  );
}
