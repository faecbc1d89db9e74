// Characters that draw nothing, or steer how their neighbours are drawn: controls, format and
// ignorable characters, lone surrogates, private-use and non-characters, and a few blank glyphs.
const SUSPECT =
  /[^\P{Cc}\t\n]|[\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u200A\u2028\u2029\u2800\uFFFC]/gu;

// Most text is all ASCII or everyday Japanese, which holds no suspect and is far quicker to tell.
const UNCOMMON = /[^\t\n -~\u3000-\u30FF\u4E00-\u9FFF\uFF01-\uFF9F]/g;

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

/** Where the next hidden character is, at or after `from`, or -1. */
function findHidden(text: string, from: number): number {
  UNCOMMON.lastIndex = from;
  if (!UNCOMMON.test(text)) return -1;
  SUSPECT.lastIndex = UNCOMMON.lastIndex - 1;
  for (let match = SUSPECT.exec(text); match; match = SUSPECT.exec(text)) {
    ORDINARY.lastIndex = match.index;
    if (!ORDINARY.test(text)) return match.index;
    SUSPECT.lastIndex = ORDINARY.lastIndex;
  }
  return -1;
}

export function hasHidden(text: string): boolean {
  return findHidden(text, 0) !== -1;
}

/** Splits text into plain pieces, at even indexes, and marks such as `U+200B ×3` between them. */
export function splitHidden(text: string): string[] {
  const pieces: string[] = [];
  let end = 0;
  for (let at = findHidden(text, 0); at !== -1; at = findHidden(text, end)) {
    const code = text.codePointAt(at) ?? 0;
    const width = code > 0xffff ? 2 : 1;
    let times = 1;
    while (text.codePointAt(at + times * width) === code) times++;
    const name = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    pieces.push(text.slice(end, at), times > 1 ? `${name} ×${times}` : name);
    end = at + times * width;
  }
  pieces.push(text.slice(end));
  return pieces;
}

/** The text with its marks spelled out, for a place that takes no markup. */
export function withMarks(text: string): string {
  return splitHidden(text).join(" ").trim();
}
