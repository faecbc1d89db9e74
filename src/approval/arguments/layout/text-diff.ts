import { diffLines, diffWordsWithSpace, type Change } from "diff";
import { matchRanges, mergeRanges, segment, type Range } from "../../../ui/range.js";
import { countLines, textSequence } from "../../../ui/text/lines.js";

/** About as many edits as can be found in 50 ms. Each costs more in a long text. */
const MOST_LINE_EDITS = 500;
const MOST_WORD_EDITS = 100;
const MOST_EDITS_BY_LENGTH = 2e8;
/** Two texts with less than this in common are a rewrite, which highlights would only speckle. */
const LEAST_IN_COMMON = 0.3;
/** Unchanged text of up to this many lines is not worth a fold. */
const SHORT_LINES = 3;

/** A changed line break is a change of its own, so that it can be given a sign. */
const WORDS_OR_BREAK = /\r?\n|[^\r\n]+|\r/g;

export type Side = "removed" | "added";

/** Whole lines that one side has, or that both have. */
export interface DiffBlock extends Range {
  change: Side | "same";
}

/** Two texts woven into one, so that it can be folded and searched like any other. */
export interface TextDiff {
  text: string;
  blocks: DiffBlock[];
  /** The words that have changed within the lines that have, in order. */
  words: Range[];
}

function limitEdits(most: number, before: string, after: string) {
  const affordable = Math.floor(MOST_EDITS_BY_LENGTH / (before.length + after.length));
  return { maxEditLength: Math.min(most, affordable) };
}

function changeOf({ added, removed }: Change): DiffBlock["change"] {
  return added ? "added" : removed ? "removed" : "same";
}

/** The changed words of a removed block that starts at `offset`, and of the added one after it. */
function diffWords(before: string, after: string, offset: number): Range[] {
  const changes = diffWordsWithSpace(before, after, limitEdits(MOST_WORD_EDITS, before, after));
  const at = { removed: offset, added: offset + before.length };
  const words = { removed: [] as Range[], added: [] as Range[] };
  let common = 0;
  for (const part of changes ?? []) {
    const [change, { length }] = [changeOf(part), part.value];
    if (change === "same") common += length;
    else words[change].push(...matchRanges(part.value, WORDS_OR_BREAK, at[change]));
    if (change !== "added") at.removed += length;
    if (change !== "removed") at.added += length;
  }
  const isRewrite = common < LEAST_IN_COMMON * Math.min(before.length, after.length);
  return isRewrite ? [] : [...words.removed, ...words.added];
}

/** Undefined if the texts differ by too many edits to find quickly. */
export function diffTexts(before: string, after: string): TextDiff | undefined {
  const changes = diffLines(before, after, limitEdits(MOST_LINE_EDITS, before, after));
  if (!changes) return undefined;
  const diff: TextDiff = { text: "", blocks: [], words: [] };
  for (const [index, part] of changes.entries()) {
    const [from, next] = [diff.text.length, changes[index + 1]];
    diff.text += part.value;
    diff.blocks.push({ from, to: diff.text.length, change: changeOf(part) });
    if (part.removed && next?.added)
      diff.words = diff.words.concat(diffWords(part.value, next.value, from));
  }
  return diff;
}

/** Where a range of one side's own text is in the woven one. It is cut at the end of its first block. */
export function locate({ blocks }: TextDiff, side: Side, { from, to }: Range): Range | undefined {
  let start = 0;
  for (const block of blocks.filter(({ change }) => change === side || change === "same")) {
    const shift = block.from - start;
    start += block.to - block.from;
    if (from < start) return { from: from + shift, to: Math.min(to + shift, block.to) };
  }
  return undefined;
}

/** What shows at first: as many of the changes as fit in `room` lines, with a line around each. */
export function openDiff(
  { text, blocks, words }: TextDiff,
  columns: number,
  room: number,
): Range[] {
  const { seek } = textSequence(text, columns);
  const heightOf = ({ from, to }: Range) => countLines(text.slice(from, to), columns, room);
  const changes = blocks
    .filter(({ change }) => change !== "same")
    .flatMap((block) => {
      const changed = segment(block, words).filter(({ covering }) => covering);
      return changed.length > 0 && heightOf(block) > 2 * SHORT_LINES ? changed : block;
    });

  const shown: Range[] = [];
  let left = room;
  for (const [index, change] of (changes.length > 0
    ? changes
    : [{ from: 0, to: text.length }]
  ).entries()) {
    if (left <= 0) break;
    // A long change leaves room for the next, which may be the text that replaces it.
    const most = index < changes.length - 1 ? Math.ceil(left / 2) : left;
    const end = shown.at(-1)?.to ?? 0;
    const from = Math.max(end, seek(change.from, text[change.from - 1] === "\n" ? -1 : -2));
    const to = Math.min(seek(change.to, 1), seek(Math.max(from, change.from), most));
    if (to > from) shown.push({ from, to });
    left -= to > from ? heightOf({ from, to }) + (from > end ? 1 : 0) : 0;
  }
  const shortGaps = segment({ from: 0, to: text.length }, shown).filter(
    (part) => !part.covering && heightOf(part) < SHORT_LINES,
  );
  return mergeRanges([...shown, ...shortGaps]);
}
