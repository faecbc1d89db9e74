import type { InputRequested, InputResolved, RequestedEvent } from "./events.js";
import { quoteUnsafeNumbers } from "./json-text.js";
import { hasUnsafeNumber } from "./json.js";

const roundedForms = new WeakMap<object, InputRequested>();

/** A form or its answers, with each number that parsing has rounded as a string of its digits. */
export function withExactNumbers<Event extends InputRequested | InputResolved>(
  event: Event,
  getText: () => string,
): Event {
  const content =
    event.type === "input_resolved"
      ? event.resolution
      : event.request.questions.map(({ widget }) => widget.type === "custom" && widget.data);
  if (!hasUnsafeNumber(content)) return event;
  // Only numbers have become strings, and only where the schema takes any JSON.
  const exact: Event = { ...JSON.parse(quoteUnsafeNumbers(getText())), seq: event.seq };
  if (event.type === "input_requested") roundedForms.set(exact, event);
  return exact;
}

/** The form as `JSON.parse` gives it, if that differs. Version 1 drafts may be named by its digest. */
export function roundedFormOf(event: RequestedEvent): InputRequested | undefined {
  return roundedForms.get(event);
}
