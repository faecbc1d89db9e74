// Estimates where a text wraps, so that it can be folded before it is drawn. Each function reads
// only as far as it has to, however long the text is.
import type { Sequence } from "../fold/sequence.js";
import { mergeRanges, type Range } from "../range.js";
import { isCommonText, withMarks } from "./marks.js";

/** The characters that fit on a line of a card at its usual width. */
export const USUAL_COLUMNS = 64;
/** How much of a text shows above its fold, at most. */
const FOLDED_LINES = 16;
/** A run of this many blank lines is folded, so that what comes after it shows. */
const BLANK_LINES = 3;
/** How far a cut may move to fall between two words. */
const NUDGE = 12;
const LONGEST_WHOLE_LINE = 120;

const WIDE = /[\t\u1100-\uFFFF]/g;

/** Whether a cut here splits no surrogate pair, and parts no mark or joiner from its letter. */
function startsCharacter(text: string, at: number): boolean {
  return !/^[\p{Cs}\p{M}\p{Join_Control}]/u.test(text.slice(at, at + 2));
}

/** How many columns a short text takes up. */
export function widthOf(text: string): number {
  const extra = (text.match(WIDE) ?? []).reduce((sum, wide) => sum + (wide === "\t" ? 3 : 1), 0);
  return Math.max(text.length, isCommonText(text) ? 0 : withMarks(text).length) + extra;
}

/** Where the line that starts at `from` ends or, going back, the one that ends there starts. */
function stepLine(text: string, from: number, columns: number, direction: 1 | -1): number {
  const near =
    direction > 0
      ? /^[^\n]*\n?/.exec(text.slice(from, from + columns + 1))
      : /[^\n]*\n?$/.exec(text.slice(Math.max(0, from - columns - 1), from));
  const line = near?.[0] ?? "";
  const width = widthOf(line);
  if (width <= columns) return from + direction * line.length;

  const cut = from + direction * Math.ceil((line.length * columns) / width);
  const isInside = (at: number) => at > 0 && at < text.length;
  const nudged = Array.from({ length: NUDGE }, (_, by) => cut + direction * by).filter(isInside);
  return (
    nudged.find((at) => /[ \n]/.test(text.charAt(at - 1))) ??
    nudged.find((at) => startsCharacter(text, at)) ??
    cut
  );
}

/** The nearest line break in this direction, if one is near: half a line of code reads as another. */
function toLineEdge(text: string, at: number, direction: 1 | -1): number {
  if (text[at - 1] === "\n") return at;
  const from = direction > 0 ? at : Math.max(0, at - LONGEST_WHOLE_LINE);
  const near = text.slice(from, direction > 0 ? at + LONGEST_WHOLE_LINE : at);
  const lineBreak = direction > 0 ? near.indexOf("\n") : near.lastIndexOf("\n");
  if (lineBreak !== -1) return from + lineBreak + 1;
  return near.length < LONGEST_WHOLE_LINE ? at + direction * near.length : at;
}

/** A text as lines to unfold. Its positions are offsets. */
export function textSequence(text: string, columns: number): Sequence {
  return {
    length: text.length,
    seek(from, lines) {
      const [direction, limit] = lines > 0 ? ([1, text.length] as const) : ([-1, 0] as const);
      let at = from;
      for (let left = Math.abs(lines); left > 0 && at !== limit; left--) {
        at = stepLine(text, at, columns, direction);
      }
      return toLineEdge(text, at, direction);
    },
  };
}

/** How many lines a text takes up. It stops counting past `most`. */
export function countLines(text: string, columns: number, most: number): number {
  let lines = 0;
  for (let at = 0; at < text.length && lines <= most; lines++) at = stepLine(text, at, columns, 1);
  return Math.max(1, lines);
}

/** Whether a text shows whole in `room` lines. A fold would take a line too. */
export function fits(text: string, columns: number, room: number): boolean {
  return countLines(text, columns, room + 1) <= room + 1;
}

/** What shows of a text at first: all of it if it fits in `room` lines, and otherwise its start. */
export function openText(text: string, columns: number, room: number): Range[] {
  if (fits(text, columns, room)) return [{ from: 0, to: text.length }];

  const shown: Range[] = [];
  const blanks = /\s*/y;
  let left = Math.min(Math.max(1, room - 1), FOLDED_LINES);
  for (let from = 0; left > 0 && from < text.length; left--) {
    const to = stepLine(text, from, columns, 1);
    shown.push({ from, to });
    blanks.lastIndex = to;
    const blank = blanks.exec(text)?.[0] ?? "";
    const isLong = countLines(blank, columns, BLANK_LINES) >= BLANK_LINES;
    from = isLong ? to + blank.length : to;
    if (isLong) left--;
  }
  return mergeRanges(shown);
}

/** The start of a text, for a place with room for a few words and none for a fold. */
export function shorten(text: string, length: number): string {
  const end = (text.codePointAt(length - 1) ?? 0) > 0xffff ? length + 1 : length;
  return text.length > end ? `${text.slice(0, end)}…` : text;
}
