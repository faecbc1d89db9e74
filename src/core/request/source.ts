import { createContext } from "react";
import type { Reply } from "../../protocol/bodies.js";
import type { SubakoError } from "../../protocol/error.js";
import type { RequestedEvent, ResolvedEvent } from "../../protocol/events.js";
import type { SubakoRequest } from "../../protocol/requests.js";

/** A connection that the person should know about. */
export interface Trouble {
  status: "reconnecting" | "failed";
  error: SubakoError;
  /** Tries again now. */
  retry: () => void;
}

export interface Snapshot {
  /** Undefined until the log has been read back to it. */
  request?: SubakoRequest | undefined;
  trouble?: Trouble | undefined;
}

/** Where a card reads its request, and where it sends the answer: a session, or an app's props. */
export interface Source {
  subscribe: (listener: () => void) => () => void;
  snapshot: () => Snapshot;
  /** Resolves to the event that recorded the answer, if the source got to see one. */
  settle: (reply: Reply, idempotencyKey: string) => Promise<ResolvedEvent | undefined>;
  /** Reads the log again, if the source has one. Never rejects. */
  recheck?: () => Promise<unknown>;
}

/** Handed down by the provider, so that a card with a callback pulls in no client. */
export const ConnectContext = /* @__PURE__ */ createContext<
  (sessionId: string, event: RequestedEvent) => Source | undefined
>(() => undefined);
