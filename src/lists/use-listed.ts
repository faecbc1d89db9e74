import { useEffect, useReducer, useRef, useState } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import { needsDismissal } from "../core/request/request-state.js";
import type { SessionManager } from "../core/session/session-manager.js";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import { useStore } from "../provider/use-store.js";
import { stillness } from "../ui/stillness.js";
import { arrange, type Section, type WantedCards } from "./arrange.js";
import { linger } from "./linger.js";

interface Layout {
  sections: readonly Section[];
  filter: unknown;
  /** Receipts that have had their time. */
  gone: ReadonlySet<RequestController>;
}

export interface ListOptions {
  /** A change of it is the person's own doing, so the list is sorted again for it. */
  filter?: unknown;
  /** It stays for as long as this says so, even once it has ended. */
  pinned?: RequestController | undefined;
}

/** Keeps one watch on each of these ended requests, until it goes. */
function useLingering(
  ended: readonly RequestController[],
  onGone: (controller: RequestController) => void,
) {
  const [watches] = useState(() => new Map<RequestController, () => void>());
  const watchOnly = (wanted: readonly RequestController[]) => {
    const missing = new Set(wanted);
    for (const [controller, stop] of watches) {
      if (missing.delete(controller)) continue;
      stop();
      watches.delete(controller);
    }
    for (const controller of missing)
      watches.set(
        controller,
        linger(controller, () => onGone(controller)),
      );
  };
  useEffect(() => watchOnly(ended));
  // oxlint-disable-next-line react/exhaustive-deps -- with nothing to watch, it uses only `watches`
  useEffect(() => () => watchOnly([]), []);
}

/**
 * Of these groups of requests, what a list of waiting ones shows, in an order that holds still:
 * those that wait, and those that have ended and that the person has yet to see.
 */
export function useListed(
  { user }: SessionManager,
  groups: readonly WantedCards[],
  { filter, pinned }: ListOptions = {},
): readonly Section[] {
  const isStill = useStore(stillness, false);
  // A late `userKey` opens drafts, whose requests may have ended with their text unsent.
  useStore<unknown>(user, undefined);
  // An answer can end a request before its session's log says so.
  const [, update] = useReducer((count: number) => count + 1, 0);
  useEffect(() => user.submissions.changes.subscribe(update), [user]);
  const [layout, setLayout] = useState<Layout>({ sections: [], filter, gone: new Set() });

  const listed = new Set(layout.sections.flatMap(({ controllers }) => controllers));
  const isWanted = (controller: RequestController) => {
    const state = controller.getSnapshot();
    return (
      !state.hasEnded ||
      needsDismissal(state) ||
      (listed.has(controller) && !layout.gone.has(controller))
    );
  };
  const wanted = groups.map((group) => ({
    ...group,
    controllers: group.controllers.filter(isWanted),
  }));
  const sections = arrange(layout.sections, wanted, isStill && filter === layout.filter);
  if (sections !== layout.sections || filter !== layout.filter)
    setLayout({ sections, filter, gone: new Set() });

  const hasMounted = useRef(false);
  useIsomorphicLayoutEffect(() => {
    if (hasMounted.current) stillness.noteChange();
    hasMounted.current = sections.length > 0;
  }, [sections]);

  useLingering(
    sections.flatMap(({ controllers }) =>
      controllers.filter((each) => each !== pinned && each.getSnapshot().hasEnded),
    ),
    (controller) =>
      setLayout((current) => ({ ...current, gone: new Set(current.gone).add(controller) })),
  );
  return sections;
}
