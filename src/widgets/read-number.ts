/** What a typed number means. An `ambiguous` one comes with each meaning, spelled so that it is not. */
export type Reading =
  { value: number } | { problem: "notANumber" | "numberTooLong" } | { ambiguous: [string, string] };

type Point = "." | ",";

const LOOK_ALIKES: [RegExp, string][] = [
  [/[−ー‐–]/g, "-"],
  [/[。٫]/g, "."],
  [/[、٬]/g, ","],
  [/[\s’']/g, " "],
  [/[\u200E\u200F\u061C]/g, ""],
];

/** Unicode keeps every script's digits in runs of ten, from zero. */
function digitValue(digit: string): string {
  let below = 0;
  const code = digit.codePointAt(0) ?? 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

// Not NFKC, which would read 10² as 102.
function inAscii(text: string): string {
  const narrow = text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\p{Nd}/gu, digitValue);
  return LOOK_ALIKES.reduce((done, [from, to]) => done.replace(from, to), narrow).trim();
}

function pointOf(lang: string): Point {
  // Under a POSIX locale a browser may report `en-US@posix`, which is no language tag.
  return new Intl.NumberFormat(lang.replace(/@.*/, "")).format(1.5).includes(",") ? "," : ".";
}

/** The number as plain digits, if it is well formed with this decimal point. */
function readWith(point: Point, text: string): string | undefined {
  const mark = point === "." ? "," : ".";
  const group = `[${text.includes(mark) ? mark : " "}]`;
  // Groups of three, or of two and then three as in India.
  const grouped = String.raw`[1-9]\d{0,2}(?:${group}\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}`;
  const match = new RegExp(String.raw`^([+-]?) ?(\d*|${grouped})(?:[${point}](\d*))?$`).exec(text);
  if (!match || !/\d/.test(text)) return undefined;
  const [, sign, whole = "", fraction = ""] = match;
  const digits = `${BigInt(whole.replace(/\D/g, ""))}.${fraction}`.replace(/\.?0*$/, "");
  return sign === "-" && digits !== "0" ? `-${digits}` : digits;
}

/**
 * Reads a number by the page's language. Where the browser's language has the other decimal point,
 * the person may mean either, so `1,234` is ambiguous.
 */
export function readNumber(typed: string, pageLang: string, browserLang: string): Reading {
  if (typed.length > 100) return { problem: "numberTooLong" };
  const text = inAscii(typed);
  const points = new Set([pointOf(pageLang), pointOf(browserLang)]);
  const meanings = new Set([...points].flatMap((point) => readWith(point, text) ?? []));
  // People everywhere type a full stop, where it cannot be a group's.
  const [digits = readWith(".", text), other] = meanings;
  if (digits === undefined) return { problem: "notANumber" };
  if (other !== undefined) {
    const spell = (plain: string) =>
      (/\.\d{3}$/.test(plain) ? `${plain}0` : plain).replace(".", pointOf(pageLang));
    return { ambiguous: [spell(digits), spell(other)] };
  }

  const value = Number(digits);
  const held = value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 21 });
  return held === digits && Math.abs(value) <= Number.MAX_SAFE_INTEGER
    ? { value }
    : { problem: "numberTooLong" };
}
