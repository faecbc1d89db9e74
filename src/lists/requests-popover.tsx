"use client";
import {
  forwardRef,
  useEffect,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type RefObject,
} from "react";
import { announceArrival } from "../card/announcements.js";
import { selectConnection, selectPending, selectUpToDate } from "../core/session/session-state.js";
import type { Session } from "../core/session/session.js";
import { useSession, useSessionState } from "../provider/session-hooks.js";
import { useLocale } from "../provider/settings.js";
import { announce, retainAnnouncer } from "../ui/announcer.js";
import { isElement, listen } from "../ui/dom.js";
import { getPageObserver } from "../ui/guard/page-observer.js";
import { Icon } from "../ui/icon.js";
import { List, type ListProps } from "./list.js";
import { useAttentionCount } from "./use-attention-count.js";
import { useWaitingList } from "./waiting-list.js";
import * as Popover from "radix-ui/popover";

type Placement = Pick<ComponentPropsWithoutRef<typeof Popover.Content>, "side" | "align">;

/** The props of `RequestsPopover`. */
export interface RequestsPopoverProps extends ListProps, Placement {
  sessionId: string;
  /** Overrides the provider's `readOnly`. */
  readOnly?: boolean | undefined;
}

/** Radix takes every Escape, even one that is meant for a `<dialog>` which has opened over it. */
function useEscapeInDialogs(trigger: RefObject<HTMLElement | null>, open: boolean): void {
  useEffect(() => {
    const view = open && trigger.current?.ownerDocument.defaultView;
    if (!view) return undefined;
    return listen(view, {
      keydown(event) {
        const dialog = isElement(event.target) && event.target.closest("dialog[open]");
        if (event.key === "Escape" && dialog && !dialog.contains(trigger.current))
          event.stopPropagation();
      },
    });
  }, [trigger, open]);
}

function Panel({ session, readOnly }: { session: Session; readOnly: boolean | undefined }) {
  const { messages } = useLocale();
  const list = useWaitingList(session, readOnly);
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
    const [open, setOpen] = useState(false);
    const trigger = useRef<HTMLButtonElement>(null);
    const panel = useRef<HTMLDivElement>(null);

    // An app's own dialog before an Allow takes focus, and would be called off if its card went.
    const onOpenChange = (next: boolean) =>
      setOpen(
        next ||
          pending.some(({ event }) => session.getController(event).getSnapshot().isConfirming),
      );
    useEscapeInDialogs(trigger, open);

    useEffect(retainAnnouncer, []);
    useEffect(() => {
      for (const { event } of pending)
        announceArrival(session.getController(event), locale, trigger.current);
    }, [session, pending, locale]);

    // An open panel has alerts of its own.
    const attentionCount = useAttentionCount(session);
    const attention = attentionCount > 0 ? messages.needsAttention : undefined;
    const announcedCount = useRef(0);
    useEffect(() => {
      const isNew = attentionCount > announcedCount.current;
      announcedCount.current = attentionCount;
      if (isNew && !open)
        announce({
          text: locale.messages.needsAttention,
          lang: locale.lang,
          source: trigger.current,
        });
    }, [attentionCount, open, locale]);

    const warnings = { failed: messages.connectionFailed, reconnecting: messages.reconnecting };
    const warning = status === "failed" || status === "reconnecting" ? warnings[status] : undefined;
    const count = upToDate || pending.length > 0 ? messages.waiting(pending.length) : undefined;
    return (
      <List data-popover="" {...props} ref={ref}>
        <Popover.Root open={open} onOpenChange={onOpenChange}>
          <Popover.Trigger
            ref={trigger}
            data-attention={attentionCount > 0 || undefined}
            className="sbk-button sbk-trigger"
            aria-label={[messages.requests, warning ?? count, attention].filter(Boolean).join(" ")}
          >
            <Icon name={warning || attention ? "warning" : "shield"} />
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
            // A press that was aimed at a button in the panel, which has just moved, does not close it.
            onPointerDownOutside={(event) => {
              if (panel.current && getPageObserver(panel.current).press?.hasMissed)
                event.preventDefault();
            }}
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
