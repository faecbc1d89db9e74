import { mergeRanges, type Range } from "../../ui/range.js";

/** A shorter secret would match ordinary text by chance, and the masks would give it away. */
const SHORTEST = 4;

/** Where a text repeats any of these secrets. It is read once, however many there are. */
export function findSecrets(text: string, secrets: ReadonlySet<string>): Range[] {
  const lengthsByStart = new Map<string, Set<number>>();
  for (const secret of secrets) {
    if (secret.length < SHORTEST) continue;
    const start = secret.slice(0, SHORTEST);
    lengthsByStart.set(start, (lengthsByStart.get(start) ?? new Set<number>()).add(secret.length));
  }
  if (lengthsByStart.size === 0) return [];

  const found: Range[] = [];
  for (let from = 0; from < text.length; from++) {
    lengthsByStart.get(text.slice(from, from + SHORTEST))?.forEach((length) => {
      if (secrets.has(text.slice(from, from + length))) found.push({ from, to: from + length });
    });
  }
  return mergeRanges(found);
}
