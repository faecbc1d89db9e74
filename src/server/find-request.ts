import type { SubakoClient } from "../client/create-client.js";
import { PAGE_SIZE } from "../client/pages.js";
import { isRequested, isRunEnd, type Logged, type RequestedEvent } from "../protocol/events.js";
import type { EventPage } from "../protocol/parse-event.js";
import { ends, type EndingEvent } from "../protocol/requests.js";
import type { SettleRoute } from "./routes.js";

/** A retry may come after its request's run has ended, and after the next one has too. */
const MOST_RUN_ENDINGS = 2;

/** The newest request for a call, as the log had it up to `head`. */
export interface FoundRequest {
  event: Logged<RequestedEvent>;
  settledBy: EndingEvent | undefined;
  head: number;
}

const isAbout = (event: Logged, callId: string) => "call_id" in event && event.call_id === callId;

/** Reads the log back to the newest request for this call. Undefined if no recent run has one. */
export async function findRequest(
  client: SubakoClient,
  { sessionId, callId }: SettleRoute,
): Promise<FoundRequest | undefined> {
  const later: Logged[] = [];
  let head: number | undefined;
  let beforeSeq: number | null | undefined;
  while (beforeSeq !== null) {
    const page = await client.listEvents(sessionId, { order: "desc", limit: PAGE_SIZE, beforeSeq });
    for (const event of page.items) {
      head ??= event.seq;
      if (isRequested(event) && event.call_id === callId) {
        return {
          event,
          head,
          settledBy: later.find((other): other is Logged<EndingEvent> => ends(other, event)),
        };
      }
      if (isRunEnd(event) || isAbout(event, callId)) later.unshift(event);
      if (isRunEnd(event) && later.filter(isRunEnd).length > MOST_RUN_ENDINGS) return undefined;
    }
    beforeSeq = page.next_cursor;
  }
  return undefined;
}

/** Reads the log on to its head, and says whether the request has ended or been asked about again since. */
export async function hasChanged(
  client: SubakoClient,
  { sessionId, callId }: SettleRoute,
  found: FoundRequest,
): Promise<boolean> {
  const changes = (event: Logged) =>
    found.settledBy ? isRequested(event) && isAbout(event, callId) : ends(event, found.event);
  for (let afterSeq: number | null = found.head; afterSeq !== null;) {
    const page: EventPage = await client.listEvents(sessionId, {
      order: "asc",
      limit: PAGE_SIZE,
      afterSeq,
    });
    if (page.items.some(changes)) return true;
    afterSeq = page.next_cursor;
  }
  return false;
}
