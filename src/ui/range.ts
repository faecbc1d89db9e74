import { countWhile } from "../protocol/count-while.js";

/** A stretch of a text or of a list. `to` is just past its end. */
export interface Range {
  from: number;
  to: number;
}

/** Where a global pattern matches in a text that starts at `offset`. */
export function matchRanges(text: string, pattern: RegExp, offset = 0): Range[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: match }) => ({
    from: offset + index,
    to: offset + index + match.length,
  }));
}

/** The same positions, as sorted ranges that are more than `gap` apart. */
export function mergeRanges(ranges: readonly Range[], gap = 0): Range[] {
  const merged: Range[] = [];
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && from <= last.to + gap) last.to = Math.max(last.to, to);
    else merged.push({ from, to });
  }
  return merged;
}

/** A part of a range, with the range that covers it, if one does. */
export interface Segment<T> extends Range {
  covering?: T;
}

/** Cuts a range at the edges of others, which are sorted. Where they overlap, the first covers. */
export function segment<T extends Range>({ from, to }: Range, ranges: readonly T[]): Segment<T>[] {
  const segments: Segment<T>[] = [];
  let at = from;
  const first = from === 0 ? 0 : countWhile(ranges, (range) => range.to <= from);
  for (let index = first; at < to; index++) {
    const covering = ranges[index];
    const start = Math.min(covering?.from ?? to, to);
    if (start > at) segments.push({ from: at, to: (at = start) });
    const end = Math.min(covering?.to ?? to, to);
    if (covering && end > at) segments.push({ from: at, to: (at = end), covering });
  }
  return segments;
}

/** The positions in a range. */
export function indexesOf({ from, to }: Range): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
