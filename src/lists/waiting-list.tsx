import type { RequestController } from "../core/request/request-controller.js";
import type { LookupOptions } from "../core/session/request-lookup.js";
import { selectRequests } from "../core/session/session-state.js";
import type { Session } from "../core/session/session.js";
import { LookupOptionsContext } from "../provider/context.js";
import { useSessionState } from "../provider/session-hooks.js";
import type { Section } from "./arrange.js";
import { LingeringCard } from "./lingering-card.js";
import { useConnectionLine } from "./use-connection-line.js";
import { useSections } from "./use-sections.js";

const STREAMED: LookupOptions = { ignoreConnection: true };
const POLLED: LookupOptions = { ignoreConnection: true, poll: true };

interface SectionCardsProps {
  section: Section;
  poll?: boolean;
  readOnly: boolean | undefined;
  onGone: (controller: RequestController) => void;
}

export function SectionCards({ section, poll, readOnly, onGone }: SectionCardsProps) {
  return (
    <LookupOptionsContext.Provider value={poll ? POLLED : STREAMED}>
      {section.controllers.map((controller) => (
        <LingeringCard
          key={controller.key}
          sessionId={section.session.id}
          {...{ controller, readOnly, onGone }}
        />
      ))}
    </LookupOptionsContext.Provider>
  );
}

/** A session's waiting cards, those that have just ended, and its connection line. Null with none. */
export function useWaitingList(session: Session, readOnly: boolean | undefined) {
  const requests = useSessionState(session, selectRequests);
  const connectionLine = useConnectionLine(session);
  const { sections, remove } = useSections([{ session, requests, hasLine: false }]);
  if (sections.length === 0 && !connectionLine) return null;
  return (
    <>
      {sections.map((section) => (
        <SectionCards key={section.key} section={section} readOnly={readOnly} onGone={remove} />
      ))}
      {connectionLine}
    </>
  );
}
