import type { ApprovalRequested } from "./events.js";
import { mapItems, mapMember, memberText } from "./json-text.js";
import { isObject, tryParse } from "./json.js";

const MAX_BYTES = 16 * 2 ** 20;

/** The `unreadable` of a call whose arguments were left unparsed. */
export const ARGUMENTS_TOO_LARGE = "its arguments are over 16 MB";

/** Whether a text is past the limit for a call's arguments. */
export function isTooLarge(text: string): boolean {
  // A character takes one to three bytes, so most texts need no counting.
  if (text.length * 3 <= MAX_BYTES) return false;
  if (text.length > MAX_BYTES) return true;
  return /[\x80-\uFFFF]/.test(text) && new TextEncoder().encode(text).length > MAX_BYTES;
}

function emptyIfLarge(call: string): string {
  const emptied = `{},"unreadable":"${ARGUMENTS_TOO_LARGE}"`;
  return mapMember(call, "arguments", (text) => (isTooLarge(text) ? emptied : text));
}

/** An event's text, less any arguments past the limit. Parsed, they could take 40 times their size. */
export function withoutLargeArguments(eventText: string): string {
  if (!isTooLarge(eventText)) return eventText;
  if (memberText(eventText, "type") !== '"message_assistant"') return emptyIfLarge(eventText);
  // A message holds each of its calls too.
  return mapMember(eventText, "message", (message) =>
    mapMember(message, "content", (blocks) =>
      mapItems(blocks, (block) => mapMember(block, "data", emptyIfLarge)),
    ),
  );
}

const keptTexts = new WeakMap<ApprovalRequested, string | undefined>();

/** Gives an approval the exact text of its arguments, from the JSON that it was parsed from. */
export function keepArgumentsText(event: ApprovalRequested, eventText: string): void {
  // A slice would keep the whole page that it came from in memory.
  event.arguments_text = structuredClone(memberText(eventText, "arguments"));
  keptTexts.set(event, event.arguments_text);
}

/** Whether `arguments_text` is a JSON object. It may have been through an app's own store since. */
export function hasValidArgumentsText(event: ApprovalRequested): boolean {
  const text = event.arguments_text;
  return text !== undefined && (keptTexts.get(event) === text || isObject(tryParse(text)));
}
