"use client";
import { forwardRef, type ReactNode } from "react";
import { selectPending } from "../core/session/session-state.js";
import { useSession, useSessionState } from "../provider/session-hooks.js";
import { Chunk } from "./chunk.js";
import { List, type ListProps } from "./list.js";
import { useChunk } from "./use-chunk.js";

const listChunk = new Chunk(async () => (await import("./waiting-list.js")).WaitingList);

/** The props of `PendingRequests`. */
export interface PendingRequestsProps extends ListProps {
  /** The session to show. */
  sessionId: string;
  /** Overrides the provider's `readOnly`. */
  readOnly?: boolean | undefined;
}

/**
 * Shows a session's pending requests, oldest first, and any connection error. Otherwise it renders
 * nothing.
 */
export const PendingRequests = /* @__PURE__ */ forwardRef<HTMLDivElement, PendingRequestsProps>(
  function PendingRequests({ sessionId, readOnly, ...props }, ref) {
    const session = useSession(sessionId, "PendingRequests");
    const pending = useSessionState(session, selectPending);
    const { value: WaitingList, fallback, hasFailed } = useChunk(listChunk);
    const inList = (content: ReactNode) =>
      content && (
        <List {...props} ref={ref}>
          {content}
        </List>
      );
    if (WaitingList) return <WaitingList {...{ session, readOnly }}>{inList}</WaitingList>;
    return inList(pending.length > 0 || hasFailed ? fallback : null);
  },
);
