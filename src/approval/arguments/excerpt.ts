// Which stretch of a call's text is on screen. Folding works on offsets into that text, so it can
// stop inside a long string as well as between values, and both views fold at the same place.
import { countWhile } from "../../protocol/count-while.js";
import type { Outline } from "./outline.js";

/** A call that fits in this many lines is never folded. */
const WHOLE_LINES = 60;
const FIRST_LINES = 10;
const STEP_LINES = 200;
/** The most that is ever drawn. Past it, unfolding at one end folds the other. */
const MOST_LINES = 640;
/** No line takes more of the text than this, even if it is all escaped emoji. */
const LONGEST_LINE = 1000;

// Up to 80 characters, or to a line break. It never ends inside an escape or a surrogate pair.
const LINE = /(?:\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\[^n]|[^\\]){0,80}(?:\\n)?/uy;

/** Where each line on screen starts, and last where they end. */
export type Excerpt = readonly number[];

/** The lines from an offset on, up to a number of them or up to another offset. */
function linesFrom({ text, starts }: Outline, from: number, count: number, to = text.length) {
  const lines = [from];
  // The first row shares a line with the opening brace.
  let nextRow = Math.max(
    1,
    countWhile(starts, (start) => start <= from),
  );
  for (let at = from; at < to && lines.length <= count;) {
    const rowEnd = Math.min(starts[nextRow] ?? to, to);
    LINE.lastIndex = at;
    at = LINE.test(text) ? Math.min(LINE.lastIndex, rowEnd) : rowEnd;
    if (at === rowEnd) nextRow++;
    lines.push(at);
  }
  return lines;
}

/** The last lines before an offset. Escapes read only forwards, so it starts well before them. */
function linesTo(call: Outline, to: number, count: number) {
  let from = Math.max(0, to - (count + 1) * LONGEST_LINE);
  while (call.text[from - 1] === "\\") from--;
  return linesFrom(call, from, Infinity, to).slice(-count - 1);
}

export function opening(call: Outline): Excerpt {
  const lines = linesFrom(call, 0, WHOLE_LINES);
  return lines.at(-1) === call.text.length ? lines : lines.slice(0, FIRST_LINES + 1);
}

export function extendDown(call: Outline, excerpt: Excerpt): Excerpt {
  const more = linesFrom(call, excerpt.at(-1) ?? 0, STEP_LINES);
  return [...excerpt, ...more.slice(1)].slice(-MOST_LINES - 1);
}

export function extendUp(call: Outline, excerpt: Excerpt): Excerpt {
  const more = linesTo(call, excerpt[0] ?? 0, STEP_LINES);
  return [...more, ...excerpt.slice(1)].slice(0, MOST_LINES + 1);
}

export function ending(call: Outline): Excerpt {
  return linesTo(call, call.text.length, FIRST_LINES);
}
