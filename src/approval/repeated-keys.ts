import { decodeString, tokenEnd } from "../protocol/json-text.js";
import type { Outline } from "./outline.js";

const [QUOTE, BACKSLASH] = [0x22, 0x5c];

/** A hash of the key at `start`, however it is escaped. It is read in place, with no string made. */
function hashOfKey(text: string, start: number, seed: number): number {
  let hash = Math.imul(seed, 0x85ebca6b);
  for (let at = start + 1, code; (code = text.charCodeAt(at++)) !== QUOTE;) {
    if (code === BACKSLASH) {
      const escape = text.slice(at, at + (text[at] === "u" ? 5 : 1));
      code = decodeString(`"\\${escape}"`).charCodeAt(0);
      at += escape.length;
    }
    hash = Math.imul(hash ^ (hash >>> 15) ^ code, 0x9e3779b1);
  }
  return hash >>> 2;
}

/**
 * The rows whose object has had their key before. A table of hashes finds them several times faster
 * than a `Set` of the keys, and only keys with the same hash are ever compared.
 */
export function repeatedKeys({ text, starts, parents, indexes, sizes }: Outline): Set<number> {
  const nameOf = (row: number, start = starts[row] ?? 0) =>
    `${parents[row]} ${decodeString(text.slice(start, tokenEnd(text, start)))}`;
  // At random, so that nobody can choose keys that all fall on one slot.
  const seed = Math.floor(Math.random() * 2 ** 29);
  const hashes = new Int32Array(starts.length);
  // A slot holds its row plus one, so that zero is free.
  const slots = new Int32Array(starts.length * 2);
  const repeated = new Set<number>();

  for (let row = 0; row < starts.length; row++) {
    const parent = parents[row] ?? -1;
    if (indexes[row] !== -1 || (parent >= 0 && sizes[parent] === 1)) continue;
    const hash = (hashes[row] = hashOfKey(text, starts[row] ?? 0, seed + parent));
    for (let probe = hash; !repeated.has(row); probe++) {
      const other = (slots[probe % slots.length] ||= row + 1) - 1;
      if (other === row) break;
      if (hashes[other] === hash && nameOf(other) === nameOf(row)) repeated.add(row);
    }
  }
  return repeated;
}
