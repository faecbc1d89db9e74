import * as Popover from "radix-ui/popover";
import { useEffect, useRef, useState, type ComponentPropsWithoutRef } from "react";
import { selectUpToDate } from "../../core/session/session-state.js";
import type { Session } from "../../core/session/session.js";
import { useSessionState } from "../../provider/session-hooks.js";
import { useLocale } from "../../provider/settings.js";
import { useIsomorphicLayoutEffect } from "../../provider/use-isomorphic-layout-effect.js";
import { useLatestCallback } from "../../provider/use-latest.js";
import { isElement, listen, overlaps } from "../../ui/dom.js";
import { getPageObserver } from "../../ui/guard/page-observer.js";
import { WaitingList } from "../waiting-list.js";
import { findLayer, raise, type Layer } from "./layer.js";

export type Placement = Pick<ComponentPropsWithoutRef<typeof Popover.Content>, "side" | "align">;

interface PanelProps extends Placement {
  session: Session;
  readOnly: boolean | undefined;
  container: Layer["container"] | null;
  id: string;
  /** It is drawn before this code has loaded, and so cannot be a `Popover.Trigger`. */
  trigger: HTMLElement;
  onClose: () => void;
}

/** Radix takes every Escape, even one that is meant for a `<dialog>` which has opened over it. */
function leaveEscapeToDialogs(panel: HTMLElement): () => void {
  return listen(panel.ownerDocument.defaultView ?? window, {
    keydown(event) {
      const dialog = isElement(event.target) && event.target.closest("dialog[open]");
      if (event.key === "Escape" && dialog && !dialog.contains(panel)) event.stopPropagation();
    },
  });
}

/** A card that the panel partly covers can pass for part of it, so a press there only closes the panel. */
function shieldCoveredCards(panel: HTMLElement, close: () => void): () => void {
  return listen(panel.ownerDocument, {
    pointerdown({ isTrusted }) {
      const { press } = getPageObserver(panel);
      const card = press?.target.closest("[data-call-id]");
      if (!isTrusted || !press || !card || panel.contains(card) || !overlaps(card, panel)) return;
      press.isRejected = true;
      if (!press.hasMissed) close();
    },
  });
}

function EmptyLine({ session }: { session: Session }) {
  const { messages } = useLocale();
  const upToDate = useSessionState(session, selectUpToDate);
  return <div className="sbk-empty">{upToDate ? messages.nothingWaiting : messages.loading}</div>;
}

/** The open popover. */
export function PopoverPanel(props: PanelProps) {
  const { session, readOnly, container, id, trigger, side, align, onClose } = props;
  const [layer] = useState(() => findLayer(trigger, container));
  const { messages, lang } = useLocale();
  const [panel, setPanel] = useState<HTMLDivElement | null>(null);
  useIsomorphicLayoutEffect(() => (panel ? raise(panel, layer) : undefined), [panel, layer]);
  useEffect(() => (panel ? leaveEscapeToDialogs(panel) : undefined), [panel]);
  const close = useLatestCallback(onClose);
  useEffect(() => (panel ? shieldCoveredCards(panel, close) : undefined), [panel, close]);
  const hasLeft = useRef(false);

  const content = (
    <Popover.Content
      ref={setPanel}
      id={id}
      className="sbk-list sbk-panel"
      lang={lang}
      aria-label={messages.requests}
      {...{ side, align }}
      sideOffset={8}
      collisionPadding={8}
      // A press that was aimed at a button in the panel, which has just moved, does not close it.
      onPointerDownOutside={(event) => {
        if (panel && getPageObserver(panel).press?.hasMissed) event.preventDefault();
      }}
      // The trigger closes it with its own click.
      onInteractOutside={(event) => {
        if (isElement(event.target) && trigger.contains(event.target)) event.preventDefault();
        hasLeft.current = !event.defaultPrevented;
      }}
      onCloseAutoFocus={() => hasLeft.current || trigger.focus()}
      // Focus goes to the panel, and not to a button that a held key could press.
      onOpenAutoFocus={(event) => {
        event.preventDefault();
        if (isElement(event.target)) event.target.focus({ preventScroll: true });
      }}
    >
      <WaitingList {...{ session, readOnly }}>
        {(list) => list ?? <EmptyLine session={session} />}
      </WaitingList>
    </Popover.Content>
  );
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={{ current: trigger }} />
      {layer.container ? (
        <Popover.Portal container={layer.container}>
          <div className={layer.className} {...layer.theme}>
            {content}
          </div>
        </Popover.Portal>
      ) : (
        content
      )}
    </Popover.Root>
  );
}
