"use client";
import { forwardRef, useEffect, useRef, type ComponentPropsWithoutRef } from "react";
import { announceArrival } from "../card/announcements.js";
import { selectConnection, selectPending, selectUpToDate } from "../core/session/session-state.js";
import type { Session } from "../core/session/session.js";
import { useSession, useSessionState } from "../provider/session-hooks.js";
import { useLocale } from "../provider/settings.js";
import { retainAnnouncer } from "../ui/announcer.js";
import { Icon } from "../ui/icon.js";
import { List, type ListProps } from "./list.js";
import { useWaitingList } from "./waiting-list.js";
import * as Popover from "radix-ui/popover";

type Placement = Pick<ComponentPropsWithoutRef<typeof Popover.Content>, "side" | "align">;

/** The props of `RequestsPopover`. */
export interface RequestsPopoverProps extends ListProps, Placement {
  sessionId: string;
  /** Overrides the provider's `readOnly`. */
  readOnly?: boolean | undefined;
}

function Panel({ session, readOnly }: { session: Session; readOnly: boolean | undefined }) {
  const { messages } = useLocale();
  const list = useWaitingList(session, { readOnly });
  const upToDate = useSessionState(session, selectUpToDate);
  return (
    list ?? <div className="sbk-empty">{upToDate ? messages.nothingWaiting : messages.loading}</div>
  );
}

/** A button with the number of waiting requests, which opens them. It never opens by itself. */
export const RequestsPopover = /* @__PURE__ */ forwardRef<HTMLDivElement, RequestsPopoverProps>(
  function RequestsPopover({ sessionId, readOnly, side, align = "end", ...props }, ref) {
    const session = useSession(sessionId, "RequestsPopover");
    const pending = useSessionState(session, selectPending);
    const { status } = useSessionState(session, selectConnection);
    const upToDate = useSessionState(session, selectUpToDate);
    const locale = useLocale();
    const { messages } = locale;
    const panel = useRef<HTMLDivElement>(null);

    useEffect(retainAnnouncer, []);
    useEffect(() => {
      for (const { event } of pending)
        announceArrival(session.getController(event).key, event, locale);
    }, [session, pending, locale]);

    const warnings = { failed: messages.connectionFailed, reconnecting: messages.reconnecting };
    const warning = status === "failed" || status === "reconnecting" ? warnings[status] : undefined;
    const count = upToDate || pending.length > 0 ? messages.waiting(pending.length) : undefined;
    return (
      <List data-popover="" {...props} ref={ref}>
        <Popover.Root>
          <Popover.Trigger
            className="sbk-button sbk-trigger"
            aria-label={`${messages.requests} ${warning ?? count ?? ""}`}
          >
            <Icon name={warning ? "warning" : "shield"} />
            <span>{messages.requests}</span>{" "}
            {pending.length > 0 && <span className="sbk-count">{pending.length}</span>}
          </Popover.Trigger>
          {/* Not in a portal, so that it keeps the theme, the variables and the shadow root around it. */}
          <Popover.Content
            ref={panel}
            className="sbk-panel"
            aria-label={messages.requests}
            {...{ side, align }}
            sideOffset={8}
            collisionPadding={8}
            // Focus goes to the panel, and not to a button that a held key could press.
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              panel.current?.focus();
            }}
          >
            <Panel session={session} readOnly={readOnly} />
          </Popover.Content>
        </Popover.Root>
      </List>
    );
  },
);
