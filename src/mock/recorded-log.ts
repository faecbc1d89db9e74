import { childTexts, memberText } from "../protocol/json-text.js";
import { isObject, tryParse } from "../protocol/json.js";
import { parseEvent } from "../protocol/parse-event.js";

export const LOG_FORMATS = "JSON Lines, a JSON array of events, or page replies";

/** The texts of the events in one value: itself, an array's items, or a page's. */
function eventTextsIn(text: string): string[] {
  const value = tryParse(text);
  if (Array.isArray(value)) return childTexts(text).flatMap(eventTextsIn);
  if (!isObject(value) || "type" in value) return [text];
  if (isObject(value.error)) throw new Error("It is an error reply from Subako, and not a log.");
  return Array.isArray(value.items) ? childTexts(memberText(text, "items") ?? "") : [text];
}

function checkFormat(log: string): void {
  const refuse = (what: string) => {
    throw new Error(`The log is ${what}. It must be ${LOG_FORMATS}, in UTF-8.`);
  };
  if (log.includes("\0")) refuse("in UTF-16, or is not text");
  if (/^\s*(?:id|event|data|retry)?:/.test(log)) refuse("a capture of an event stream");
  if (/^\s*HTTP\//.test(log)) refuse("a reply with its HTTP headers");
}

/**
 * The events of a recorded log as exact text, each checked, oldest first. Indented or not, and in
 * either order. Throws an error that names the line of the first bad one.
 */
export function parseRecordedLog(saved: string): string[] {
  // Files that were joined may each have brought a byte order mark.
  const log = saved.replace(/^\uFEFF/gm, "");
  checkFormat(log);
  const events = new Map<number, string>();
  let [offset, head] = [0, 0];

  function add(text: string) {
    offset = log.indexOf(text, offset);
    const seq = parseEvent(text).seq ?? head + 1;
    if (!Number.isSafeInteger(seq) || seq < 1)
      throw new Error("Its seq must be a whole number above 0.");
    // Pages that overlap repeat an event.
    if ((events.get(seq) ?? text) !== text) throw new Error(`Another event has its seq, ${seq}.`);
    events.set(seq, text);
    head = Math.max(head, seq);
  }

  try {
    const values = childTexts(`[${log}`);
    for (const value of values) {
      const start = (offset = log.indexOf(value, offset));
      eventTextsIn(value).forEach(add);
      offset = start + value.length;
    }
    const stray = log.slice(offset).search(/[\]}]/);
    if (stray !== -1) {
      offset += stray;
      throw new Error("It has a closing bracket that closes nothing.");
    }
  } catch (cause) {
    const line = log.slice(0, offset).split(/\r\n?|\n/).length;
    throw new Error(
      `Line ${line} of the log: ${cause instanceof Error ? cause.message : String(cause)}`,
      { cause },
    );
  }
  return [...events].toSorted(([a], [b]) => a - b).map(([, text]) => text);
}
