import { useMemo } from "react";
import type { DraftOwner } from "../core/drafts/keys.js";
import type { UserScope } from "../core/user-scope.js";
import type { RequestedEvent } from "../protocol/events.js";
import { asksTheSame, requestId } from "../protocol/identity.js";
import { readRequest } from "../protocol/read-event.js";
import type { SubakoRequest } from "../protocol/requests.js";
import { useKeyed } from "./use-keyed.js";

/**
 * The app's event, checked. It stays one object however often the app builds it anew, and
 * `askedAgain` compares it with the one that this card had before.
 */
export function useRequestEvent<Event extends RequestedEvent>(
  type: Event["type"],
  value: unknown,
  user: UserScope,
  owner: DraftOwner,
) {
  const event = useMemo(() => readRequest<Event>(type, value), [type, value]);
  type Current = { event: Event; user: UserScope; owner: DraftOwner } & Pick<
    SubakoRequest,
    "askedAgain"
  >;
  return useKeyed<Current>([requestId(event), user, owner], (last) => {
    const isSameCall =
      last?.user === user && last.owner === owner && last.event.call_id === event.call_id;
    if (!isSameCall) return { event, user, owner };
    return { event, user, owner, askedAgain: asksTheSame(last.event, event) ? "same" : "changed" };
  });
}
