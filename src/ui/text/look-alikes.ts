import { matchRanges, type Range } from "../range.js";

const LATIN = /\p{sc=Latin}/gu;
const FOREIGN = /[\p{sc=Cyrillic}\p{sc=Greek}]/gu;
const MIXED =
  /[\p{sc=Cyrillic}\p{sc=Greek}](?:[\p{M}\d]{0,20}\p{sc=Latin}|(?<=\p{sc=Latin}[\p{M}\d]{0,20}.))/u;
const WORD = /[\p{L}\p{M}\d]{2,200}/gu;

/** Cyrillic, and then Greek, letters that pass for Latin ones. Those of units, such as μ and Ω, do not. */
const PASSES_FOR_LATIN = /[аеорсухкьѕіїјёһӏԁԛԝүѵАВЕКМНОРСТУХЅІЇЈЁҮӀԚԜαικνορυχϲϳόίΑΒΕΖΗΙΚΜΝΟΡΤΥΧϹͿ]/;
const PASSES_FOR_FOREIGN = /[aceikopuvxyABCEHIKMNOPTXYZ]/;

function findInWord(word: string): Range[] {
  const [latin, foreign] = [matchRanges(word, LATIN), matchRanges(word, FOREIGN)];
  const allPass = (letters: Range[], pattern: RegExp) =>
    letters.every(({ from }) => pattern.test(word.charAt(from)));
  if (foreign.length > latin.length && allPass(latin, PASSES_FOR_FOREIGN)) return latin;
  return allPass(foreign, PASSES_FOR_LATIN) ? foreign : [];
}

/** Letters that hide in a word of another alphabet, such as a Cyrillic а in `pаypal`. */
export function* findLookAlikes(text: string): Generator<Range> {
  if (!MIXED.test(text)) return;
  for (const { index, 0: word } of text.matchAll(WORD)) {
    if (!MIXED.test(word)) continue;
    for (const { from, to } of findInWord(word)) yield { from: index + from, to: index + to };
  }
}
