"use client";
import { forwardRef } from "react";
import { useSession } from "../provider/session-hooks.js";
import { List, type ListProps } from "./list.js";
import { useWaitingList } from "./waiting-list.js";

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
    const children = useWaitingList(useSession(sessionId, "PendingRequests"), readOnly);
    return (
      children && (
        <List {...props} ref={ref}>
          {children}
        </List>
      )
    );
  },
);
