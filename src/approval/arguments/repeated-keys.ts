import { decodeString, tokenEnd } from "../../protocol/json-text.js";
import type { Outline } from "./outline.js";

function hashOf(text: string, from: number, to: number, seed: number): number {
  let hash = Math.imul(seed, 0x85ebca6b);
  for (let at = from; at < to; at++) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(at), 0x9e3779b1);
  }
  return hash >>> 2;
}

/**
 * The rows whose object has had their key before. A table of hashes finds them several times faster
 * than a `Set` of the keys, and only keys with the same hash are ever compared.
 */
export function repeatedKeys({ text, starts, parents, indexes, sizes }: Outline): Set<number> {
  const keyOf = (row: number, start = starts[row] ?? 0) =>
    decodeString(text.slice(start, tokenEnd(text, start)));
  // At random, so that nobody can choose keys that all fall on one slot.
  const seed = Math.floor(Math.random() * 2 ** 29);
  const hashes = new Int32Array(starts.length);
  // A slot holds its row plus one, so that zero is free.
  const slots = new Int32Array(starts.length * 2);
  const repeated = new Set<number>();
  let backslash = text.indexOf("\\");

  for (let row = 0; row < starts.length; row++) {
    const parent = parents[row] ?? -1;
    if (indexes[row] !== -1 || (parent >= 0 && sizes[parent] === 1)) continue;
    const start = starts[row] ?? 0;
    const end = tokenEnd(text, start);
    if (backslash !== -1 && backslash < start) backslash = text.indexOf("\\", start);
    // A key with no escape is read in place, with no string made.
    const key = backslash !== -1 && backslash < end && keyOf(row);
    const hash = (hashes[row] = key
      ? hashOf(key, 0, key.length, seed + parent)
      : hashOf(text, start + 1, end - 1, seed + parent));

    for (let probe = hash; ; probe++) {
      const other = (slots[probe % slots.length] ||= row + 1) - 1;
      if (other === row) break;
      if (hashes[other] === hash && parents[other] === parent && keyOf(other) === keyOf(row)) {
        repeated.add(row);
        break;
      }
    }
  }
  return repeated;
}
