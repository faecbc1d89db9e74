import { useEffect, useState } from "react";
import type { SubakoClient } from "../client/create-client.js";
import { now } from "../client/wait.js";
import type { Handlers } from "../core/session/notifier.js";
import { SessionManager } from "../core/session/session-manager.js";
import type { UserScope } from "../core/user-scope.js";
import { SubakoError } from "../protocol/error.js";
import { createQueryClient } from "./query-client.js";
import { useIsomorphicLayoutEffect } from "./use-isomorphic-layout-effect.js";
import { useKeyed } from "./use-keyed.js";
import { useLatestCallback } from "./use-latest.js";

/** This many new clients within this time mean that the app makes one at each render. */
const UNSTABLE_CHANGES = 3;
const UNSTABLE_WITHIN_MS = 10_000;

const UNSTABLE_CLIENT =
  "SubakoKitProvider gets a new client at each render. Call createClient() once, outside the " +
  "component, or keep it with useState(() => createClient(…)).";

interface Current {
  manager: SessionManager | undefined;
  /** When the client last changed, most recent last. */
  changedAt: number[];
  /** It stays set, so that the error is reported once. */
  wasUnstable: boolean;
}

/**
 * The sessions of a provider. They start afresh with a new user or client, unless the client changes
 * at each render: that would start them over without end, so they go on and the app gets an error.
 */
export function useSessionManager(
  client: SubakoClient | undefined,
  user: UserScope,
  handlers: Handlers,
) {
  const [queryClient] = useState(createQueryClient);
  const { manager, wasUnstable } = useKeyed<Current>([client, user], (previous) => {
    const kept = client && previous?.manager?.user === user ? previous.manager : undefined;
    const changedAt =
      kept && previous ? [...previous.changedAt, now()].slice(-UNSTABLE_CHANGES) : [];
    const recent = changedAt.filter((at) => now() - at < UNSTABLE_WITHIN_MS);
    if (recent.length === UNSTABLE_CHANGES) return { manager: kept, changedAt, wasUnstable: true };
    const next = client && new SessionManager(client, queryClient, user);
    return { manager: next, changedAt, wasUnstable: previous?.wasUnstable ?? false };
  });

  useIsomorphicLayoutEffect(() => client && manager?.configure(client, handlers));
  // Runs before any effect of the next person's cards, so that they never see the old tokens.
  useEffect(() => () => manager?.close(), [manager]);

  const reportError = useLatestCallback((error: SubakoError) => handlers.onError?.(error, ""));
  useEffect(() => {
    if (wasUnstable) reportError(new SubakoError("misconfigured", UNSTABLE_CLIENT));
  }, [wasUnstable, reportError]);
  return manager;
}
