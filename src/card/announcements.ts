import { useEffect, useRef, type RefObject } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import { isOpen, type RequestState } from "../core/request/request-state.js";
import type { CompleteLocale } from "../locales/en.js";
import type { RequestedEvent } from "../protocol/events.js";
import { announce, retainAnnouncer } from "../ui/announcer.js";
import { joinSentences } from "../ui/note.js";
import { shorten } from "../ui/text/lines.js";
import { withMarks } from "../ui/text/marks.js";

const LONGEST_NAME = 100;

/** What a request is about, in a few words. */
export function subjectOf(event: RequestedEvent, { messages }: CompleteLocale): string {
  return event.type === "approval_requested"
    ? withMarks(shorten(event.tool, LONGEST_NAME), true) || messages.approvalNeeded
    : messages.formHeading(event.request.questions.length);
}

export function announceArrival(
  { key, event }: RequestController,
  locale: CompleteLocale,
  source: Element | null,
): void {
  const { approvalArrived, formArrived } = locale.messages;
  const text =
    event.type === "input_requested" ? formArrived : approvalArrived(subjectOf(event, locale));
  announce({ key, text, lang: locale.lang, source });
}

/** Announces a request's arrival, and how it ends if that happens while its card is showing. */
export function useAnnouncements(
  controller: RequestController,
  { status, result, answeredElsewhere }: RequestState,
  locale: CompleteLocale,
  root: RefObject<Element | null>,
): void {
  const sawOpen = useRef<string>(undefined);
  const failed = status === "allowed" && result?.is_error;
  useEffect(retainAnnouncer, []);
  useEffect(() => {
    const { key, event } = controller;
    if (isOpen(status)) {
      sawOpen.current = key;
      announceArrival(controller, locale, root.current);
    } else if (status !== "loading" && sawOpen.current === key) {
      const { messages, lang } = locale;
      // As on its receipt: a form's heading would say that the agent still has questions.
      const subject =
        event.type === "input_requested"
          ? messages.questions(event.request.questions.length || 1)
          : subjectOf(event, locale);
      const outcome = messages.outcomeArrived(messages[status], subject);
      const text = joinSentences([outcome, answeredElsewhere && messages.answeredElsewhere]);
      announce({ key: `${key} ${status}`, text, lang, source: root.current });
      if (failed)
        announce({ key: `${key} failed`, text: messages.callFailed, lang, source: root.current });
    }
  }, [controller, status, failed, answeredElsewhere, locale, root]);
}
