import { parseEvent } from "../protocol/parse-event.js";

/** The lines of a JSON Lines log, each checked. Throws an error that names the first bad one. */
export function parseRecordedLog(jsonLines: string): string[] {
  const lines: string[] = [];
  let head = 0;
  // `trim` also takes off a byte order mark.
  for (const [index, line] of jsonLines
    .split(/\r\n?|\n/)
    .map((raw) => raw.trim())
    .entries()) {
    if (line === "") continue;
    try {
      const event = parseEvent(line);
      const seq = event.seq ?? head + 1;
      if (!Number.isSafeInteger(seq) || seq <= head) {
        throw new Error(`Its seq must be a whole number above ${head}: a log goes oldest first.`);
      }
      head = seq;
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Line ${index + 1} of the log: ${reason}`, { cause });
    }
    lines.push(line);
  }
  return lines;
}
