// Which stretch of a call's text is on screen. Folding works on offsets into that text, so it can
// stop inside a long string as well as between values, and both views fold at the same place.
import type { ShownCall } from "./call.js";

/** A call that fits in this many lines is never folded. */
const WHOLE_LINES = 60;
const FIRST_LINES = 10;
const STEP_LINES = 200;
/** The most that is ever drawn. Past it, unfolding at one end folds the other. */
const MOST_LINES = 640;
const LINE_LENGTH = 80;

// Up to 80 characters, or to a line break. It never ends inside an escape or a surrogate pair.
const LINE = /(?:\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\[^n]|[^\\]){0,80}(?:\\n)?/uy;

/** Lines `from` up to, but not including, `to`. */
export interface Excerpt {
  from: number;
  to: number;
}

/** Where each line starts, and last where the text ends. */
export function lineStarts({ text, rows }: ShownCall): number[] {
  const starts: number[] = [];
  let nextBreak = text.indexOf("\\n");
  for (let index = 0, at = 0; at < text.length; index++) {
    const end = rows[index + 1]?.start ?? text.length;
    if (nextBreak !== -1 && nextBreak < at) nextBreak = text.indexOf("\\n", at);
    const isShort = end - at <= LINE_LENGTH && (nextBreak === -1 || nextBreak >= end);
    while (at < end) {
      starts.push(at);
      LINE.lastIndex = at;
      at = !isShort && LINE.test(text) ? Math.min(LINE.lastIndex, end) : end;
    }
  }
  starts.push(text.length);
  return starts;
}

export function opening(lines: number): Excerpt {
  return { from: 0, to: lines <= WHOLE_LINES ? lines : FIRST_LINES };
}

export function extendDown({ from, to }: Excerpt, lines: number): Excerpt {
  const end = Math.min(lines, to + STEP_LINES);
  return { from: Math.max(from, end - MOST_LINES), to: end };
}

export function extendUp({ from, to }: Excerpt): Excerpt {
  const start = Math.max(0, from - STEP_LINES);
  return { from: start, to: Math.min(to, start + MOST_LINES) };
}

/** The last lines, if they are more than one step away. */
export function ending({ to }: Excerpt, lines: number): Excerpt | undefined {
  return lines - to > STEP_LINES ? { from: lines - FIRST_LINES, to: lines } : undefined;
}
