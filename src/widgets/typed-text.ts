/** Unicode keeps every script's digits in runs of ten, from zero. */
function digitValue(digit: string): string {
  let below = 0;
  const code = digit.codePointAt(0) ?? 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

/** Text with ASCII digits and signs, and no direction marks. Not NFKC, which would read 10² as 102. */
export function withPlainDigits(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[\u200E\u200F\u061C\u202A-\u202E\u2066-\u2069]/g, "")
    .trim();
}

/** The languages that a person may be typing in: the page's, and their browser's. */
export function typingLanguages(pageLang: string): string[] {
  // Under a POSIX locale a browser may report `en-US@posix`, which is no language tag.
  return [...new Set([pageLang, navigator.language.replace(/@.*/, "")])];
}
