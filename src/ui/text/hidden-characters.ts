import { matchRanges, type Range } from "../range.js";

// Characters that draw nothing, or steer how their neighbours are drawn: controls, format and
// ignorable characters, lone surrogates, private-use and non-characters, and a few blank glyphs.
const SUSPECT =
  /[^\P{Cc}\t\n]|[\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u200A\u2028\u2029\u2800\uFFFC]/gu;

const EMOJI = String.raw`\p{Extended_Pictographic}`;
const RTL = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]`;
// Arabic, Syriac and the scripts of India and Sri Lanka spell with joiners.
const JOINING = String.raw`(?=[\p{L}\p{M}])[\p{scx=Arabic}\p{sc=Syriac}\u0900-\u0DFF]`;
const FLAG_TAGS = ["gbeng", "gbsct", "gbwls"]
  .map((code) => code.replace(/./g, (c) => String.fromCodePoint(0xe0000 + c.charCodeAt(0))))
  .join("|");

/** The places where a suspect is ordinary writing. Each admits one, so a run of them still shows. */
const ORDINARY = /* @__PURE__ */ new RegExp(
  [
    String.raw`\r(?=\n)`,
    String.raw`(?<=${EMOJI}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=${EMOJI})`,
    String.raw`(?<=${EMOJI})[\uFE0E\uFE0F]`,
    String.raw`(?<=[\d#*])\uFE0F(?=\u20E3)`,
    String.raw`(?<=\u{1F3F4})(?:${FLAG_TAGS})\u{E007F}`,
    String.raw`(?<=\p{sc=Han})[\uFE00-\uFE02\u{E0100}-\u{E01EF}]`,
    String.raw`(?<=(?=\p{L})\p{sc=Mongolian})[\u180B-\u180F]`,
    String.raw`(?<=${JOINING})[\u200C\u200D]`,
    String.raw`(?<=(?=\p{L})${RTL}\p{M}{0,4}[\p{P} ]{0,2})[\u200E\u200F\u061C]`,
    String.raw`\u200F(?=(?=\p{L})${RTL})`,
    // Arabic number signs are format characters that are drawn.
    String.raw`[\u0600-\u0605\u06DD]`,
  ].join("|"),
  "uy",
);

// No language stacks more than three accents on a letter, or more than five marks of any kind.
const ACCENT = String.raw`[\u0300-\u036F\u0483-\u0489\u1AB0-\u1AFF\u1DC0-\u1DFF\u20D0-\u20FF]`;
const PILE = /* @__PURE__ */ new RegExp(
  String.raw`${ACCENT}{4}\p{M}{0,500}|[\p{Mn}\p{Me}]{6,500}`,
  "gu",
);

/** The characters that a reader cannot see, in order. */
export function* findHidden(text: string): Generator<Range> {
  let ordinaryUntil = 0;
  for (const { index, 0: character } of text.matchAll(SUSPECT)) {
    if (index < ordinaryUntil) continue;
    ORDINARY.lastIndex = index;
    if (ORDINARY.test(text)) ordinaryUntil = ORDINARY.lastIndex;
    else yield { from: index, to: index + character.length };
  }
}

/** Piles of combining marks, which would be painted over the lines around them. */
export function findPiles(text: string): Range[] {
  return matchRanges(text, PILE);
}
