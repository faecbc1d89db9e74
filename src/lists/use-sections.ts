import { useCallback, useRef, useState } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import { needsDismissal } from "../core/request/request-state.js";
import type { Session } from "../core/session/session.js";
import type { RequestedEvent } from "../protocol/events.js";
import type { SubakoRequest } from "../protocol/requests.js";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import { useStore } from "../provider/use-store.js";
import { stillness } from "../ui/stillness.js";
import { arrange, type Section } from "./arrange.js";

export interface ListedSession {
  session: Session;
  requests: readonly SubakoRequest[];
  hasLine: boolean;
}

interface Layout {
  sections: readonly Section[];
  only: RequestedEvent["type"] | undefined;
  /** Receipts that have had their time. */
  gone: ReadonlySet<RequestController>;
}

/**
 * What a list of waiting requests shows, in an order that holds still: those that wait, and those
 * that have ended and that the person has yet to see. `only` leaves out the other kind of request.
 */
export function useSections(sessions: readonly ListedSession[], only?: RequestedEvent["type"]) {
  const isStill = useStore(stillness, false);
  // A late `userKey` opens drafts, whose requests may have ended with their text unsent.
  useStore<unknown>(sessions[0]?.session.dependencies.user, undefined);
  const [layout, setLayout] = useState<Layout>({ sections: [], only, gone: new Set() });

  const listed = new Set(layout.sections.flatMap(({ controllers }) => controllers));
  const wanted = sessions.map(({ session, requests, hasLine }) => {
    const ofKind = requests.filter(({ event }) => (only ?? event.type) === event.type);
    const controllers = ofKind
      .map(({ event }) => session.getController(event))
      .filter((controller) => {
        const state = controller.getSnapshot();
        return (
          !state.hasEnded ||
          needsDismissal(state) ||
          (listed.has(controller) && !layout.gone.has(controller))
        );
      });
    return { session, controllers, hasLine };
  });
  // A new filter is the person's own doing, so the list is sorted for it.
  const sections = arrange(layout.sections, wanted, isStill && only === layout.only);
  if (sections !== layout.sections || only !== layout.only)
    setLayout({ sections, only, gone: new Set() });

  const hasMounted = useRef(false);
  useIsomorphicLayoutEffect(() => {
    if (hasMounted.current) stillness.noteChange();
    hasMounted.current = sections.length > 0;
  }, [sections]);

  const remove = useCallback((controller: RequestController) => {
    setLayout((current) => ({ ...current, gone: new Set(current.gone).add(controller) }));
  }, []);
  return { sections, remove };
}
