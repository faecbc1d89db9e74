import type { SelectOption } from "../../../protocol/widgets/select.js";

// Letters whose stroke is not an accent that Unicode can take off.
const STROKED: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ħ: "H", Æ: "AE", Œ: "OE" };

/** Text without its case, accents, punctuation or width, and with hiragana as katakana. Voicing marks stay. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036F]|[\p{P}ʻʼ`]/gu, "")
    .toUpperCase()
    .replace(/[ØŁĐĦÆŒ]/g, (letter) => STROKED[letter] ?? letter)
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .normalize("NFC");
}

const folded = new WeakMap<readonly SelectOption[], string[]>();

/** The indexes of the options whose label or description has every word of the query. */
export function matchOptions(options: readonly SelectOption[], query: string): number[] {
  const words = query && fold(query).match(/\S+/g);
  const all = options.map((_, index) => index);
  // A query of nothing but punctuation is looked for as it is.
  if (!words) return all.filter((index) => options[index]?.label.includes(query.trim()));

  const texts =
    folded.get(options) ??
    options.map(({ label, description }) => fold(`${label} ${description ?? ""}`));
  folded.set(options, texts);
  return all.filter((index) => words.every((word) => texts[index]?.includes(word)));
}
