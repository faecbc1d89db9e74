import { isLocalYear, orderOf, splitDate, type DateWord } from "./date-words.js";

/** Every date that a text can mean, as `YYYY-MM-DD`, or the name of a message that says why none. */
export type DateReading =
  | { dates: [string, ...string[]] }
  | {
      problem:
        | "notADate"
        | "moreThanADate"
        | "noSuchDay"
        | "yearInFull"
        | "yearNotGregorian"
        | "wrongWeekday";
    };

type Parts = [year: string, month: string | number, day: string];

const LONGEST = 100;
const isYear = (digits: string) => /^[1-9]\d{3}$/.test(digits);

function toDate([year, month, day]: Parts): string | undefined {
  const date = [year, ...[month, day].map((part) => String(part).padStart(2, "0"))].join("-");
  // `Date` would turn 30 February into a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date)
    ? date
    : undefined;
}

const existing = (candidates: Parts[]) => candidates.flatMap((parts) => toDate(parts) ?? []);

/** Three numbers. If a day and a month could change places, each language has its say. */
function readNumbers(
  [a = "", b = "", c = ""]: string[],
  langs: readonly string[],
  hasDots: boolean,
) {
  const orders = langs.map(orderOf);
  if (isYear(a))
    return existing([[a, b, c], ...(orders.includes("ydm") ? [[a, c, b] satisfies Parts] : [])]);

  const dayFirst: Parts = [c, b, a];
  const monthFirst: Parts = [c, a, b];
  const usual = orders.map((order) => (/d.*m/.test(order) ? dayFirst : monthFirst));
  // Dots go with the day first, and a language that starts with the year has no habit here at all.
  if (hasDots || orders.every((order) => order.startsWith("y"))) usual.push(dayFirst);
  const dates = existing(usual);
  return dates.length > 0 ? dates : existing([dayFirst, monthFirst]);
}

/** Eight digits, as a phone's keypad gives them. */
function splitDigits(digits: string): string[][] {
  const splits = [/^((?:19|2[01])..)(..)(..)$/, /^(..)(..)((?:19|2[01])..)$/];
  return splits.flatMap((split) => {
    const match = split.exec(digits);
    return match ? [match.slice(1)] : [];
  });
}

/** A word may be a month or a weekday, as "mar" is in Spanish. It is the month only if none else is. */
function sortWords(words: DateWord[], needsMonth: boolean) {
  const months = words.filter((word) => word.months.size > 0);
  const month = needsMonth
    ? (months.find((word) => word.weekdays.size === 0) ?? months.at(-1))
    : undefined;
  const others = words.filter(
    (word, at) => at !== (month && words.lastIndexOf(month)) && !word.isFiller,
  );
  return { month, others };
}

/** Reads a date as people write it in any of these languages. It never guesses. */
export function readDate(text: string, langs: readonly string[]): DateReading {
  const tokens = text.length <= LONGEST ? splitDate(text, langs) : undefined;
  if (!tokens || tokens.numbers.length > 3) return { problem: "moreThanADate" };
  const { numbers, words } = tokens;
  const { month, others } = sortWords(words, numbers.length === 2);
  const [only = ""] = numbers;
  const splits = numbers.length === 1 && only.length === 8 ? splitDigits(only) : [numbers];
  const isWhole =
    splits[0]?.length === (month ? 2 : 3) && others.every((word) => word.weekdays.size > 0);
  if (!isWhole) return { problem: "notADate" };

  const years = splits.flat().filter(isYear);
  const [year] = years;
  if (!year)
    return { problem: numbers.every(({ length }) => length <= 2) ? "yearInFull" : "notADate" };
  if (langs.some((lang) => isLocalYear(Number(year), lang))) return { problem: "yearNotGregorian" };

  const day = numbers.find((number) => number !== year) ?? "";
  const dates = month
    ? existing([...month.months].map((number) => [year, number, day]))
    : splits.flatMap((split) => readNumbers(split, langs, /\d\.\d/.test(text)));
  const [first, ...rest] = new Set(
    dates.filter((date) =>
      others.every(({ weekdays }) => weekdays.has(new Date(date).getUTCDay())),
    ),
  );
  if (first) return { dates: [first, ...rest] };
  return { problem: dates.length > 0 ? "wrongWeekday" : "noSuchDay" };
}
