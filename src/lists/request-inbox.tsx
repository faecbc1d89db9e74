"use client";
import { forwardRef } from "react";
import { CardsLayout } from "./inbox/cards-layout.js";
import { SplitLayout } from "./inbox/split-layout.js";
import { useInbox, type InboxSession } from "./inbox/use-inbox.js";
import { List, type ListProps } from "./list.js";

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
    return (
      <List data-layout={layout} {...props} ref={ref}>
        {layout === "split" ? <SplitLayout inbox={inbox} /> : <CardsLayout inbox={inbox} />}
      </List>
    );
  },
);
