import type { Reply } from "../../protocol/bodies.js";
import type { ResolvedEvent } from "../../protocol/events.js";
import type { SubakoRequest } from "../../protocol/requests.js";
import type { Store } from "../store.js";

/** Where a request's state is read, and where its answer goes: a session, or an app's props. */
export interface RequestSource extends Store<SubakoRequest | undefined> {
  sessionId?: string;
  /** Resolves to the event that recorded the answer, if the source got to see one. */
  send: (reply: Reply, idempotencyKey: string) => Promise<ResolvedEvent | undefined>;
  /** Reads the log again, if the source has one. Never rejects. */
  refresh?: () => Promise<unknown>;
}
