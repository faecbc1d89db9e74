"use client";
import { forwardRef, useEffect } from "react";
import { useSession } from "../provider/session-hooks.js";
import { Chunk } from "./chunk.js";
import { List, type ListProps } from "./list.js";
import { useChunk } from "./use-chunk.js";

const receiptsChunk = new Chunk(async () => (await import("./history/receipts.js")).Receipts);

/** The props of `RequestHistory`. */
export interface RequestHistoryProps extends ListProps {
  /** The session to show. */
  sessionId: string;
  /** How many receipts show at first, and how many "Show earlier" adds. Default: 20. */
  pageSize?: number | undefined;
}

/** Shows receipts of a session's settled requests, newest first, with search and paging. */
export const RequestHistory = /* @__PURE__ */ forwardRef<HTMLDivElement, RequestHistoryProps>(
  function RequestHistory({ sessionId, pageSize = 20, ...props }, ref) {
    const session = useSession(sessionId, "RequestHistory");
    useEffect(() => session.follow({}), [session]);
    const { value: Receipts, fallback } = useChunk(receiptsChunk);
    return (
      <List {...props} ref={ref}>
        {Receipts ? (
          <Receipts
            key={`${session.key} ${pageSize}`}
            session={session}
            pageSize={Math.max(1, pageSize)}
          />
        ) : (
          fallback
        )}
      </List>
    );
  },
);
