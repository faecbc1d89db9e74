import type { ApprovalRequested } from "./events.js";
import { memberText } from "./json-text.js";
import { isObject, tryParse } from "./json.js";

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
