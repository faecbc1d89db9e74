import { decodeString, tokenEnd } from "../../protocol/json-text.js";
import type { Outline } from "./outline.js";

/** The rows whose object has had their key before. */
export function repeatedKeys({ text, starts, parents, indexes }: Outline): Set<number> {
  const repeated = new Set<number>();
  // The objects that are open at this row, outermost first, each with the keys it has had.
  const open: { row: number; keys: Set<string> }[] = [];
  for (const [row, start] of starts.entries()) {
    if (indexes[row] !== -1) continue;
    const parent = parents[row] ?? -1;
    while ((open.at(-1)?.row ?? -1) > parent) open.pop();
    if (open.at(-1)?.row !== parent) open.push({ row: parent, keys: new Set() });

    const key = decodeString(text.slice(start, tokenEnd(text, start)));
    const keys = open.at(-1)?.keys;
    if (keys?.has(key)) repeated.add(row);
    keys?.add(key);
  }
  return repeated;
}
