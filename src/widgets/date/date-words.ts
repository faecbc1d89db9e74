// The words that dates are written with, and the order of their parts, all taken from `Intl`.
import { withPlainDigits } from "../typed-text.js";

/** What a word in a date may be. One that is neither a month nor a weekday is filler, such as "de". */
export interface DateWord {
  /** From 1. */
  months: Set<number>;
  /** From 0, for Sunday. */
  weekdays: Set<number>;
  isFiller: boolean;
}

const GREGORIAN = { calendar: "gregory", timeZone: "UTC" } as const;
const STYLES: Intl.DateTimeFormatOptions[] = [
  { dateStyle: "full" },
  { dateStyle: "long" },
  { dateStyle: "medium" },
  { dateStyle: "short" },
  { weekday: "short", day: "numeric", month: "short", year: "numeric" },
  { month: "long" },
  { month: "short" },
];
/** Words that say nothing about a date's parts, or only what their order does, in any language. */
const FILLERS = "st nd rd th of the er re o de del le am den 年 月 日 曜 년 월 일";
const SHORTEST_ABBREVIATION = 4;

/** Text without its case, Latin accents or punctuation. */
function foldDateText(text: string): string {
  return withPlainDigits(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036F]/g, "")
    .replace(/ı/g, "i")
    .replace(/ー/g, " ")
    .replace(/[^\p{L}\p{M}\d]+/gu, " ")
    .trim();
}

function collectWords(langs: readonly string[]): Map<string, DateWord> {
  const words = new Map<string, DateWord>();
  const wordOf = (text: string) => {
    const word = words.get(text) ?? { months: new Set(), weekdays: new Set(), isFiller: false };
    words.set(text, word);
    return word;
  };
  const addFillers = (texts: string[]) => texts.forEach((text) => (wordOf(text).isFiller = true));
  addFillers(foldDateText(FILLERS).split(" "));

  const formats = langs.flatMap((lang) =>
    STYLES.map((style) => new Intl.DateTimeFormat(lang, { ...style, ...GREGORIAN })),
  );
  for (let month = 1; month <= 12; month++) {
    // The first days of a year's months fall on all seven weekdays.
    const date = new Date(Date.UTC(2030, month - 1, 1));
    for (const { type, value } of formats.flatMap((format) => format.formatToParts(date))) {
      const text = foldDateText(value);
      // A month such as "1月" is a number with a word beside it.
      if (!text || /\d/.test(text) || (type !== "month" && type !== "weekday")) {
        addFillers(text.match(/[^\d ]+/g) ?? []);
      } else if (type === "weekday") {
        wordOf(text).weekdays.add(date.getUTCDay());
      } else {
        wordOf(text).months.add(month);
        const longest = text.includes(" ") ? 0 : text.length;
        for (let length = SHORTEST_ABBREVIATION; length < longest; length++) {
          wordOf(text.slice(0, length)).months.add(month);
        }
      }
    }
  }
  return words;
}

const known = new Map<string, { words: Map<string, DateWord>; pattern: RegExp }>();

/** A text's numbers and words. Undefined if it has a word that no date in these languages has. */
export function splitDate(text: string, langs: readonly string[]) {
  let vocabulary = known.get(langs.join());
  if (!vocabulary) {
    const words = collectWords([...langs, "en"]);
    const longestFirst = [...words.keys()].toSorted((a, b) => b.length - a.length);
    vocabulary = { words, pattern: new RegExp(String.raw`\d+|${longestFirst.join("|")}|\S`, "g") };
    known.set(langs.join(), vocabulary);
  }
  const tokens = foldDateText(text).match(vocabulary.pattern) ?? [];
  const numbers = tokens.filter((token) => /^\d/.test(token));
  const words = tokens.flatMap((token) => vocabulary.words.get(token) ?? []);
  return numbers.length + words.length === tokens.length ? { numbers, words } : undefined;
}

/** The order of a language's numeric dates, such as `dmy`. */
export function orderOf(lang: string): string {
  const parts = new Intl.DateTimeFormat(lang, GREGORIAN).formatToParts(0);
  return parts
    .flatMap(({ type }) => (/^(day|month|year)$/.test(type) ? type.charAt(0) : []))
    .join("");
}

/** Whether a year is more likely one of the language's own calendar, as 2573 is in Thai. */
export function isLocalYear(year: number, lang: string): boolean {
  const format = new Intl.DateTimeFormat(lang, { year: "numeric", numberingSystem: "latn" });
  const local = Number(/\d+/.exec(format.format(Date.UTC(2030, 5)))?.[0]);
  return Math.abs(year - local) < Math.abs(year - 2030);
}

/** A date, given as `YYYY-MM-DD`, in a language's words. It is always in the Gregorian calendar. */
export function formatDate(
  date: string,
  lang: string,
  dateStyle: "full" | "long" | "medium" = "long",
): string {
  return new Date(`${date}T00:00:00Z`).toLocaleDateString(lang, { dateStyle, ...GREGORIAN });
}
