import { useEffect, useRef } from "react";
import { isOpen, type CardStatus } from "../core/request/request-state.js";
import type { CompleteLocale } from "../locales/en.js";
import type { RequestedEvent, ToolResult } from "../protocol/events.js";
import { announce, retainAnnouncer } from "../ui/announcer.js";
import { withMarks } from "../ui/hidden-characters.js";

/** What a request is about, in a few words. */
export function subjectOf(event: RequestedEvent, { messages }: CompleteLocale): string {
  return event.type === "approval_requested"
    ? withMarks(event.tool) || messages.approvalNeeded
    : messages.formHeading(event.request.questions.length);
}

export function announceArrival(key: string, event: RequestedEvent, locale: CompleteLocale): void {
  const { approvalArrived, formArrived } = locale.messages;
  const isForm = event.type === "input_requested";
  announce(key, isForm ? formArrived : approvalArrived(subjectOf(event, locale)), locale.lang);
}

/** Announces a request's arrival, and how it ends if that happens while its card is showing. */
export function useAnnouncements(
  key: string,
  event: RequestedEvent,
  status: CardStatus,
  result: ToolResult | undefined,
  locale: CompleteLocale,
): void {
  const sawOpen = useRef<string>(undefined);
  const failed = status === "allowed" && result?.is_error;
  useEffect(retainAnnouncer, []);
  useEffect(() => {
    if (isOpen(status)) {
      sawOpen.current = key;
      announceArrival(key, event, locale);
    } else if (status !== "loading" && sawOpen.current === key) {
      const { messages, lang } = locale;
      const outcome = messages.outcomeArrived(messages[status], subjectOf(event, locale));
      announce(`${key} ${status}`, outcome, lang);
      if (failed) announce(`${key} failed`, messages.callFailed, lang);
    }
  }, [key, event, status, failed, locale]);
}
