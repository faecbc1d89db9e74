// Letters whose stroke is not an accent that Unicode can take off.
const STROKED: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ħ: "H", Æ: "AE", Œ: "OE" };

/** Text without its case, accents, punctuation or width, and with hiragana as katakana. Voicing marks stay. */
export function foldForSearch(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036F]|[\p{P}ʻʼ`]/gu, "")
    .toUpperCase()
    .replace(/[ØŁĐĦÆŒ]/g, (letter) => STROKED[letter] ?? letter)
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .normalize("NFC");
}

/** A test for whether a folded text has every word of a query. Undefined if the query has no words. */
export function wordMatcher(query: string): ((folded: string) => boolean) | undefined {
  const words = foldForSearch(query).match(/\S+/g);
  return words ? (folded) => words.every((word) => folded.includes(word)) : undefined;
}
