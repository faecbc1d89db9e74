import { withPlainDigits } from "../typed-text.js";

/** What a typed number means. An `ambiguous` one comes with each meaning, spelled so that it is not. */
export type NumberReading =
  | { value: number }
  | { problem: "notANumber" | "numberTooLong" | "numberHasUnit" }
  | { ambiguous: [string, string] };

type Point = "." | ",";

const LOOK_ALIKES: [RegExp, string][] = [
  [/[−ー‐–]/g, "-"],
  [/[。٫]/g, "."],
  [/[、٬]/g, ","],
  [/[\s’']/g, " "],
];
const HAS_UNIT = /^[\p{L}\p{Sc}\s]*[+-]?\d[\d., ]*(?:[\p{L}\p{Sc}%°][^\d]*)?$/u;

function inAscii(text: string): string {
  return LOOK_ALIKES.reduce((done, [from, to]) => done.replace(from, to), withPlainDigits(text));
}

function separatorsOf(lang: string): { point: Point; group: string | undefined } {
  const parts = new Intl.NumberFormat(lang).formatToParts(1_000_000.5);
  const find = (type: string) => parts.find((part) => part.type === type)?.value;
  return { point: find("decimal") === "," ? "," : ".", group: inAscii(find("group") ?? "") };
}

/** A number with no groups, and its language's decimal point. It cannot be read in two ways. */
export function spellNumber(plain: string, lang: string): string {
  return (/^-?[1-9]\d{0,2}\.\d{3}$/.test(plain) ? `${plain}0` : plain).replace(
    ".",
    separatorsOf(lang).point,
  );
}

export function plainDigitsOf(value: number): string {
  return value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 21 });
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

/** What a number can mean to somebody who writes this language. */
function meaningsIn(lang: string, text: string): (string | undefined)[] {
  const { point, group } = separatorsOf(lang);
  const other = point === "." ? "," : ".";
  const own = readWith(point, text);
  // The other mark is not this language's for groups either, as a full stop is not in French.
  if (own !== undefined)
    return group === other || !text.includes(other) ? [own] : [own, readWith(other, text)];
  // People everywhere type a full stop, and some phones' keypads have only a comma.
  return other === "." || /^[+-]?\d*,\d+$/.test(text) ? [readWith(other, text)] : [];
}

/** Reads a number in each of these languages. Where they disagree, as on `1,234`, it is ambiguous. */
export function readNumber(typed: string, langs: readonly string[]): NumberReading {
  if (typed.length > 100) return { problem: "numberTooLong" };
  const text = inAscii(typed);
  const [lang = "en"] = langs;
  const meanings = new Set(
    langs.flatMap((each) => meaningsIn(each, text)).filter((plain) => plain !== undefined),
  );
  // Where the comma is no decimal point, this may be a slip, or a group of four as in Japanese.
  if (/^[1-9]\d{0,3},\d{4}$/.test(text) && separatorsOf(lang).point === ".")
    meanings.add(text.replace(",", ""));

  const [digits, other] = meanings;
  if (digits === undefined) {
    return {
      problem: HAS_UNIT.test(text) && /[^\d., +-]/.test(text) ? "numberHasUnit" : "notANumber",
    };
  }
  if (other !== undefined)
    return { ambiguous: [spellNumber(digits, lang), spellNumber(other, lang)] };
  const value = Number(digits);
  const isExact = plainDigitsOf(value) === digits && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return isExact ? { value } : { problem: "numberTooLong" };
}
