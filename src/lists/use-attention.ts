import type { RequestController } from "../core/request/request-controller.js";
import { isDoneWith, needsAttention } from "../core/request/request-state.js";
import { selectRequests } from "../core/session/session-state.js";
import type { Session } from "../core/session/session.js";
import { unsubscribeAll, type Store } from "../core/store.js";
import { useSessionState } from "../provider/session-hooks.js";
import { useKeyed } from "../provider/use-keyed.js";
import { useStore } from "../provider/use-store.js";

/** Watches which requests have an answer that failed, or something to dismiss. */
function watchAttention<T>(
  all: readonly RequestController[],
  select: (needing: RequestController[]) => T,
): Store<T> {
  const controllers = all.filter((each) => !isDoneWith(each.getSnapshot()));
  return {
    subscribe: (listener) => unsubscribeAll(...controllers.map((each) => each.subscribe(listener))),
    getSnapshot: () => select(controllers.filter((each) => needsAttention(each.getSnapshot()))),
  };
}

/** How many of a session's requests need attention. */
export function useAttentionCount(session: Session): number {
  const requests = useSessionState(session, selectRequests);
  const user = useStore<unknown>(session.dependencies.user, undefined);
  // An ended request can only come to need attention through a change of the log, or of the user.
  const store = useKeyed([session, requests, user], () =>
    watchAttention(
      requests.map(({ event }) => session.getController(event)),
      ({ length }) => length,
    ),
  );
  return useStore(store, 0);
}

/** The first of these requests that needs attention, other than the one that the person is looking at. */
export function useFirstNeedingAttention(
  controllers: readonly RequestController[],
  open: RequestController | undefined,
): RequestController | undefined {
  const store = useKeyed([controllers, open], () =>
    watchAttention(controllers, (needing) => needing.find((each) => each !== open)),
  );
  return useStore(store, undefined);
}
