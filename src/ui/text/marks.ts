// The places where a text is not what it looks like, and the marks that give them away.
import { matchRanges, mergeRanges, segment, type Range } from "../range.js";
import { findHidden, findPiles } from "./hidden-characters.js";
import { findLookAlikes } from "./look-alikes.js";

// Most text is all ASCII or everyday Japanese, which needs no mark and is far quicker to tell.
const UNCOMMON = /[^\t\n -~\u3001-\u3029\u3041-\u3096\u309B-\u30FF\u4E00-\u9FFF\uFF01-\uFF9F]/;
// An ideographic space is ordinary beside Chinese or Japanese.
const ODD_SPACE =
  /[\u00A0\u1680\u2000-\u2009\u202F\u205F]|(?<![\u3000-\u9FFF\uFF00-\uFFEF])\u3000(?![\u3001-\u9FFF\uFF00-\uFFEF])/g;
/** In a name, such as a key or a tool's, these would pass for nothing. */
const NAME_BREAK = /[\t\n\r]/g;

export interface Mark extends Range {
  kind: "hidden" | "lookAlike" | "space";
}

export function isCommonText(text: string): boolean {
  return !UNCOMMON.test(text);
}

/** Whether a text holds an invisible character, or a pile of combining marks. */
export function hasHidden(text: string, isName = false): boolean {
  if (isName && text.search(NAME_BREAK) !== -1) return true;
  return !isCommonText(text) && (!findHidden(text).next().done || findPiles(text).length > 0);
}

export function hasLookAlikes(text: string): boolean {
  return !isCommonText(text) && !findLookAlikes(text).next().done;
}

/** A text's marks, in order. */
export function findMarks(text: string, isName = false): Mark[] {
  const breaks = isName ? matchRanges(text, NAME_BREAK) : [];
  const as = (kind: Mark["kind"], ranges: Range[]) => ranges.map((range) => ({ ...range, kind }));
  if (isCommonText(text)) return as("hidden", mergeRanges(breaks));
  return [
    ...as("hidden", mergeRanges([...findHidden(text), ...findPiles(text), ...breaks])),
    ...as("lookAlike", [...findLookAlikes(text)]),
    ...as("space", matchRanges(text, ODD_SPACE)),
  ].toSorted((a, b) => a.from - b.from);
}

/** The names of some characters, such as `U+200B ×3`: one for each run of the same. */
export function nameCharacters(characters: string): string[] {
  return Array.from(characters.matchAll(/(.)\1{0,999}/gsu), ([run, character = ""]) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return run === character ? `U+${code}` : `U+${code} ×${run.length / character.length}`;
  });
}

/** The text with its marks spelled out, for a place that takes no markup. */
export function withMarks(text: string, isName = false): string {
  const marks = findMarks(text, isName).filter(({ kind }) => kind !== "space");
  return segment({ from: 0, to: text.length }, marks)
    .flatMap(({ from, to, covering }) =>
      covering ? nameCharacters(text.slice(from, to)) : text.slice(from, to),
    )
    .join(" ")
    .trim();
}
