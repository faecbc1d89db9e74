import type { RequestController } from "../core/request/request-controller.js";
import { isDoneWith, needsAttention } from "../core/request/request-state.js";
import { selectRequests } from "../core/session/session-state.js";
import type { Session } from "../core/session/session.js";
import { unsubscribeAll, type Store } from "../core/store.js";
import { useSessionState } from "../provider/session-hooks.js";
import { useKeyed } from "../provider/use-keyed.js";
import { useStore } from "../provider/use-store.js";

function watchAttentionCount(all: readonly RequestController[]): Store<number> {
  const controllers = all.filter((each) => !isDoneWith(each.getSnapshot()));
  return {
    subscribe: (listener) => unsubscribeAll(...controllers.map((each) => each.subscribe(listener))),
    getSnapshot: () => controllers.filter((each) => needsAttention(each.getSnapshot())).length,
  };
}

/** How many of a session's requests have an answer that failed, or something to dismiss. */
export function useAttentionCount(session: Session): number {
  const requests = useSessionState(session, selectRequests);
  const user = useStore<unknown>(session.dependencies.user, undefined);
  // An ended request can only come to need attention through a change of the log, or of the user.
  const store = useKeyed([session, requests, user], () =>
    watchAttentionCount(requests.map(({ event }) => session.getController(event))),
  );
  return useStore(store, 0);
}
