import { useSyncExternalStore, type ChangeEvent } from "react";
import type { Draft } from "../core/drafts/format.js";
import { editDraft } from "../core/drafts/draft-store.js";
import type { Locale } from "../locales/en.js";
import { isBlank } from "../protocol/bodies.js";
import type { RequestedEvent, ToolResult } from "../protocol/events.js";
import type { EndingEvent, SubakoRequest } from "../protocol/requests.js";
import { subjectOf, useAnnouncements } from "./announcements.js";
import type { Failure } from "../core/request/submission.js";
import { useCardFocus } from "../ui/focus.js";
import { NO_FORM, onShortcut, onSingleClick, useEscape } from "../ui/keyboard.js";
import { useLocale } from "../provider/settings.js";
import type { Trouble } from "../core/request/source.js";
import { unsentText, type CardStatus, type Standing } from "../core/request/request-state.js";
import { nothing, useRequest, type Kind, type RequestProps } from "../provider/use-request.js";

/** What `useApproval` and `useInputForm` have in common. */
export interface CardState<Event extends RequestedEvent = RequestedEvent> {
  event: Event;
  /** Names this asking. Key any state of your own by it. */
  key: string;
  status: CardStatus;
  /** The request itself should show (`pending` or `sending`), and not a receipt. */
  open: boolean;
  readOnly: boolean;
  locale: Locale;
  settledBy: EndingEvent | undefined;
  result: ToolResult | undefined;
  askedAgain: SubakoRequest["askedAgain"];
  /** Why the last answer did not go through. */
  failure: Failure | undefined;
  /** The session's connection, if it is in trouble. */
  trouble: Trouble | undefined;
  /** The request ended, but not with the answer that this person gave. */
  notice: Standing["notice"];
  /** What they had typed when the request ended without it. */
  unsent: string;
  /** Clears `notice` and `unsent`. */
  dismiss: () => void;
  /** The step in which a person says why they deny or decline. */
  reason: ReturnType<typeof reasonStep>;
  /** Spread on the card's outermost element. */
  rootProps: ReturnType<typeof useCardFocus>["rootProps"] & {
    role: "group";
    "aria-label": string;
    lang: string;
    "data-call-id": string;
    "data-status": CardStatus;
  };
}

interface ReasonStep {
  open: boolean;
  text: string;
  locked: boolean;
  edit: (change: Partial<Draft>, focus?: "reason" | "opener") => void;
  send: () => void;
}

function reasonStep({ open, text, locked, edit, send }: ReasonStep) {
  const show = () => edit({ reasonOpen: true }, "reason");
  const hide = () => edit({ reasonOpen: false }, "opener");
  const button = { type: "button", "aria-disabled": locked || undefined } as const;
  return {
    open,
    text,
    show,
    hide,
    /** Adds a ready-made reason after whatever has been typed. */
    suggest: (line: string) => {
      const reason = text.includes(line) ? text : isBlank(text) ? line : `${text}\n${line}`;
      edit({ reason }, "reason");
    },
    /** For the button that leads to the field. */
    openerProps: { ...button, "data-sbk-focus": "opener", onClick: show },
    backProps: { ...button, onClick: hide },
    /** For the button that sends. */
    confirmProps: { ...button, onClick: onSingleClick(send) },
    /** For the `<textarea>`. */
    fieldProps: {
      "data-sbk-focus": "reason",
      form: NO_FORM,
      value: text,
      readOnly: locked,
      onChange: ({ target }: ChangeEvent<HTMLTextAreaElement>) => edit({ reason: target.value }),
      onKeyDown: onShortcut(send),
    },
  };
}

/** Everything about a card that does not depend on its kind. */
export function useCard<Event extends RequestedEvent>(
  props: RequestProps<Event>,
  kind: Kind<Event>,
) {
  const { event, request, trouble, standing, ticket, readOnly, send } = useRequest(props, kind);
  const { status, settledBy, failure, notice } = standing;
  const { draft } = ticket;
  const locale = useLocale(props);
  const focus = useCardFocus();
  const open = status === "pending" || status === "sending";
  const locked = readOnly || status !== "pending";

  // Each is read alone, so that typing an answer does not render the card around it.
  const text = useSyncExternalStore(draft.subscribe, () => draft.get()?.reason, nothing);
  const asksWhy = useSyncExternalStore(draft.subscribe, () => draft.get()?.reasonOpen, nothing);
  const readUnsent = () => unsentText(event, standing, draft.get());
  const unsent = useSyncExternalStore(draft.subscribe, readUnsent, () => "");

  const reason = reasonStep({
    open: open && !readOnly && asksWhy === true,
    text: text ?? "",
    locked,
    edit: (change, target) => {
      if (locked) return;
      editDraft(draft, change);
      if (target) focus.moveTo(target);
    },
    send: () => send(kind.refusal(draft.get()?.reason ?? "")),
  });
  useEscape(focus.root, open, reason.open ? reason.hide : undefined);
  useAnnouncements(ticket.key, event, status, request?.result, locale);

  const state: CardState<Event> = {
    event,
    key: ticket.key,
    status,
    open,
    readOnly,
    locale,
    settledBy,
    result: request?.result,
    askedAgain: request?.askedAgain,
    failure,
    trouble,
    notice,
    unsent,
    dismiss: () => {
      const attempt = ticket.attempt.get();
      ticket.attempt.set(attempt && { ...attempt, dismissed: true });
      draft.set(undefined);
    },
    reason,
    rootProps: {
      ...focus.rootProps,
      role: "group",
      "aria-label": subjectOf(event, locale),
      lang: locale.lang,
      "data-call-id": event.call_id,
      "data-status": status,
    },
  };
  return { state, ticket, locked, send };
}
