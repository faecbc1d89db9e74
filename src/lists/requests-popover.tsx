"use client";
import { forwardRef, useEffect, useId, useRef, useState } from "react";
import { announceArrival } from "../card/announcements.js";
import { selectConnection, selectPending, selectUpToDate } from "../core/session/session-state.js";
import { useSession, useSessionState } from "../provider/session-hooks.js";
import { useLocale } from "../provider/settings.js";
import { announce, retainAnnouncer } from "../ui/announcer.js";
import { Button } from "../ui/button.js";
import { listen } from "../ui/dom.js";
import { Icon } from "../ui/icon.js";
import { Chunk } from "./chunk.js";
import { List, type ListProps } from "./list.js";
import type { Placement } from "./popover/panel.js";
import { useAttentionCount } from "./use-attention.js";
import { useChunk } from "./use-chunk.js";

const panelChunk = new Chunk(async () => (await import("./popover/panel.js")).PopoverPanel);

/** Until the panel's code can do it, this closes the popover. A late panel must not take focus. */
function closeOnLeave(trigger: HTMLElement, close: () => void): () => void {
  const popover = trigger.closest(".sbk-list") ?? trigger;
  const closeIfOutside = (event: Event) => event.composedPath().includes(popover) || close();
  return listen(trigger.ownerDocument, {
    keydown: ({ key }) => key === "Escape" && close(),
    pointerdown: closeIfOutside,
    focusin: closeIfOutside,
  });
}

/**
 * The props of `RequestsPopover`.
 *
 * @property side The side of the button where the panel opens, if it fits. Default: `"bottom"`.
 * @property align How the panel aligns with the button. Default: `"end"`.
 */
export interface RequestsPopoverProps extends ListProps, Placement {
  /** The session to show. */
  sessionId: string;
  /** Overrides the provider's `readOnly`. */
  readOnly?: boolean | undefined;
  /**
   * The portal container of the panel. Default: `document.body`, unless the popover is in a dialog
   * or a shadow root.
   */
  container?: Element | DocumentFragment | null | undefined;
}

/**
 * A button that counts the pending requests, and opens them in a popover. It never opens by itself.
 */
export const RequestsPopover = /* @__PURE__ */ forwardRef<HTMLDivElement, RequestsPopoverProps>(
  function RequestsPopover({ sessionId, readOnly, container, side, align = "end", ...props }, ref) {
    const session = useSession(sessionId, "RequestsPopover");
    const pending = useSessionState(session, selectPending);
    const { status } = useSessionState(session, selectConnection);
    const upToDate = useSessionState(session, selectUpToDate);
    const locale = useLocale();
    const { messages } = locale;
    const trigger = useRef<HTMLButtonElement>(null);
    const [openAt, setOpenAt] = useState<HTMLElement | null>(null);
    const open = openAt !== null;
    const panelId = useId();
    const { value: Panel, fallback, hasFailed } = useChunk(panelChunk);

    // An app's own dialog before an Allow takes focus, and would be called off if its card went.
    const isConfirming = () =>
      pending.some(({ event }) => session.getController(event).getSnapshot().isConfirming);
    const onOpenChange = (opens: boolean) =>
      setOpenAt(opens || isConfirming() ? trigger.current : null);

    useEffect(
      () => (openAt && !Panel ? closeOnLeave(openAt, () => setOpenAt(null)) : undefined),
      [openAt, Panel],
    );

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
        <Button
          ref={trigger}
          look="trigger"
          aria-haspopup="dialog"
          aria-expanded={open}
          aria-controls={open && Panel ? panelId : undefined}
          aria-busy={(open && !Panel && !hasFailed) || undefined}
          aria-label={[messages.requests, warning ?? count, attention].filter(Boolean).join(" ")}
          data-state={open ? "open" : "closed"}
          data-attention={attentionCount > 0 || undefined}
          onClick={() => onOpenChange(!open)}
        >
          <span className="sbk-trigger-content">
            <Icon name={warning || attention || hasFailed ? "warning" : "shield"} />
            <span>{messages.requests}</span>{" "}
            {pending.length > 0 && <span className="sbk-count">{pending.length}</span>}
          </span>
        </Button>
        {open && hasFailed && <div className="sbk-panel-alert">{fallback}</div>}
        {openAt && Panel && (
          <Panel
            {...{ session, readOnly, container, side, align }}
            trigger={openAt}
            id={panelId}
            onClose={() => onOpenChange(false)}
          />
        )}
      </List>
    );
  },
);
