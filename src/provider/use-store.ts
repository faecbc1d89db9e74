import { useSyncExternalStore } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import type { RequestState } from "../core/request/request-state.js";
import type { Store } from "../core/store.js";

const neverChanges = () => () => {};

/** A store's value. `serverValue` is what a server renders, and so what hydration starts from. */
export function useStore<T>(store: Store<T> | undefined, serverValue: T): T {
  const getServerValue = () => serverValue;
  return useSyncExternalStore(
    store?.subscribe ?? neverChanges,
    store?.getSnapshot ?? getServerValue,
    getServerValue,
  );
}

const ON_CLIENT: Store<boolean> = { subscribe: neverChanges, getSnapshot: () => true };

/** False on a server and while hydrating. */
export function useIsHydrated(): boolean {
  return useStore(ON_CLIENT, false);
}

export function useRequestState(controller: RequestController): RequestState {
  return useSyncExternalStore(
    controller.subscribe,
    controller.getSnapshot,
    controller.getServerSnapshot,
  );
}
