import { isTooLarge, keepArgumentsText, withoutLargeArguments } from "./arguments-text.js";
import { SubakoError } from "./error.js";
import type { Logged, SubakoEvent } from "./events.js";
import { withExactNumbers } from "./exact-numbers.js";
import { childTexts, mapItems, mapMember, memberText } from "./json-text.js";
import { isObject, tryParse } from "./json.js";
import { readEvent } from "./read-event.js";

/** One page of a session's log. */
export interface EventPage {
  /** The events of this page. */
  items: Logged[];
  /** Where the next page starts. Only `null` ends the log: a page may be empty while more follow. */
  next_cursor: number | null;
}

function readWithText(value: unknown, text: () => string): SubakoEvent | string {
  const event = readEvent(value);
  if (typeof event === "string") return event;
  if (event.type === "input_requested" || event.type === "input_resolved") {
    return withExactNumbers(event, text);
  }
  if (event.type === "approval_requested" && !event.unreadable) keepArgumentsText(event, text());
  return event;
}

/**
 * Reads one event from its JSON text, and keeps the exact text of an approval's arguments in
 * `arguments_text`. In a form or its answers, an integer past 2^53 becomes a string of its digits.
 * A request that has a `call_id` but fails its schema, or has arguments of over 16 MB,
 * comes back with `unreadable` set, so that it can still be denied or declined.
 *
 * @throws A `SubakoError` with the code `invalid_event`, for anything else that is malformed.
 */
export function parseEvent(jsonText: string): SubakoEvent {
  const text = withoutLargeArguments(jsonText.trim());
  const value = tryParse(text);
  const event = value === undefined ? "it is not valid JSON" : readWithText(value, () => text);
  if (typeof event !== "string") return event;
  throw new SubakoError("invalid_event", `This is not a Subako event: ${event}.`);
}

function isLogged(event: SubakoEvent | string): event is Logged {
  return typeof event !== "string" && Number.isSafeInteger(event.seq);
}

/** The event in a stream's frame or a settle's reply, or undefined if there is none. */
export function parseLogged(jsonText: string): Logged | undefined {
  const text = withoutLargeArguments(jsonText);
  const event = readWithText(tryParse(text), () => text);
  return isLogged(event) ? event : undefined;
}

/** A page of the log without its malformed items, or undefined if the text is not a page. */
export function parsePage(jsonText: string): EventPage | undefined {
  const text = isTooLarge(jsonText)
    ? mapMember(jsonText, "items", (items) => mapItems(items, withoutLargeArguments))
    : jsonText;
  const page = tryParse(text);
  if (!isObject(page) || !Array.isArray(page.items)) return undefined;
  const { next_cursor = null } = page;
  if (next_cursor !== null && typeof next_cursor !== "number") return undefined;

  let texts: string[] | undefined;
  const textAt = (index: number) => (texts ??= childTexts(memberText(text, "items") ?? ""))[index];
  const items = page.items.map((item, index) => readWithText(item, () => textAt(index) ?? ""));
  return { items: items.filter(isLogged), next_cursor };
}
