"use client";
import { forwardRef } from "react";
import { Chunk } from "./chunk.js";
import { useInbox, type InboxSession } from "./inbox/use-inbox.js";
import { List, type ListProps } from "./list.js";
import { useChunk } from "./use-chunk.js";

const layoutsChunk = new Chunk(async () => (await import("./inbox/layouts.js")).LAYOUTS);

/** The props of `RequestInbox`. */
export interface RequestInboxProps extends ListProps {
  /** The sessions to watch, each `{ id, label, readOnly? }`. */
  sessions: readonly InboxSession[];
  /**
   * `cards` shows every card, grouped by session. `split` shows a search, a row for each request,
   * and one open card. Default: `"cards"`.
   */
  layout?: "cards" | "split" | undefined;
}

/**
 * Shows the pending requests of many sessions, most urgent first. It polls, and opens no stream.
 */
export const RequestInbox = /* @__PURE__ */ forwardRef<HTMLDivElement, RequestInboxProps>(
  function RequestInbox({ sessions, layout = "cards", ...props }, ref) {
    const inbox = useInbox(sessions);
    const { value: layouts, fallback } = useChunk(layoutsChunk);
    const Layout = layouts?.[layout];
    return (
      <List data-layout={layout} {...props} ref={ref}>
        {Layout ? <Layout inbox={inbox} /> : fallback}
      </List>
    );
  },
);
