// Left to itself, a browser pulls numbers and punctuation into a run of the other direction, and
// paints `'דנה', 100, 250` as 250, 100, name. So each line is given one direction, which overrides
// the browser's, and only the words of the other direction are turned round.
import { matchRanges, type Range } from "../range.js";

const RTL = String.raw`[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]`;
const RTL_LETTER = String.raw`(?=\p{L})${RTL}`;
const LTR_LETTER = String.raw`(?!${RTL})\p{L}`;

// The geresh, the gershayim and the maqaf are part of a Hebrew word.
const RTL_WORD = String.raw`${RTL_LETTER}(?:${RTL_LETTER}|[\p{M}\u200C\u200D\u05BE\u05F3\u05F4])*`;
// An address, a path, a date or an amount is one word, with the punctuation inside it.
const LTR_PART = String.raw`(?:${LTR_LETTER}|\p{N})(?:${LTR_LETTER}|[\p{N}\p{M}])*`;
const JOINER = String.raw`(?:[-.@/\\:_'’?=&%#+~]+|(?<=\p{N})[,\u066B\u066C](?=\p{N}))`;
const LTR_WORD = String.raw`\p{Sc}?${LTR_PART}(?:${JOINER}${LTR_PART})*%?`;

const compile = (source: string) => new RegExp(source, "gu");
const HAS_RTL = /* @__PURE__ */ compile(RTL);
const LETTERS = {
  rtl: /* @__PURE__ */ compile(RTL_LETTER),
  ltr: /* @__PURE__ */ compile(LTR_LETTER),
};
const RTL_WORDS = /* @__PURE__ */ compile(RTL_WORD);
/** In a line of each direction, the runs that go the other way. A space joins only letters. */
const RUNS = {
  ltr: /* @__PURE__ */ compile(`${RTL_WORD}(?: ${RTL_WORD})*`),
  rtl: /* @__PURE__ */ compile(
    String.raw`${LTR_WORD}(?:(?<=\p{L}) (?=${LTR_LETTER})${LTR_WORD})*|\p{Regional_Indicator}{2}`,
  ),
};

export interface DirectedLine extends Range {
  direction: "ltr" | "rtl";
  /** The words that go the other way. */
  runs: Range[];
}

export function hasRightToLeft(text: string): boolean {
  return text.search(HAS_RTL) !== -1 || text.includes("\u200F");
}

/** Each line goes the way that most of its letters do. With `isCode` it goes left to right, word by word. */
export function directLines(text: string, isCode: boolean): DirectedLine[] {
  return matchRanges(text, isCode ? /[^]+/g : /[^\n]*\n|[^\n]+/g).map(({ from, to }) => {
    const line = text.slice(from, to);
    const count = (letters: RegExp) => line.match(letters)?.length ?? 0;
    const direction = !isCode && count(LETTERS.rtl) > count(LETTERS.ltr) ? "rtl" : "ltr";
    return {
      from,
      to,
      direction,
      runs: matchRanges(line, isCode ? RTL_WORDS : RUNS[direction], from),
    };
  });
}
