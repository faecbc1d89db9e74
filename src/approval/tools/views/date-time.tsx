import type { ComponentType } from "react";
import type { ViewProps } from "../../../provider/tool.js";

const ISO_8601 =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):\d\d(?::\d\d(?:\.\d{1,3})?)?)(?:(?<=\.\d{3})0*)?(Z|[+-]\d\d:\d\d)?)?$/;
const TIMESTAMPS = { seconds: /^-?\d+(?:\.\d{1,3})?$/, milliseconds: /^-?\d+$/ };

/** The options of `dateTimeView`. */
export interface DateTimeViewOptions {
  /** The unit of a Unix timestamp. Without it, only ISO 8601 strings are formatted. */
  unit?: "seconds" | "milliseconds" | undefined;
  /** An IANA time zone. Default: the user's time zone. */
  timeZone?: string | undefined;
}

interface Reading {
  date: Date;
  /** A day, a time on a clock in no zone, or an instant. The first two are held as UTC. */
  kind: "day" | "clock" | "instant";
}

function read(text: string, unit: DateTimeViewOptions["unit"]): Reading | undefined {
  if (unit && TIMESTAMPS[unit].test(text)) {
    return { kind: "instant", date: new Date(Number(unit === "seconds" ? `${text}e3` : text)) };
  }
  const [, day, time, zone] = ISO_8601.exec(text) ?? [];
  // `Date` would turn 30 February into a day in March.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  const date = new Date(`${day}T${time ?? "00:00"}${zone ?? "Z"}`);
  return { date, kind: zone ? "instant" : time ? "clock" : "day" };
}

function styleFor({ date, kind }: Reading, timeZone?: string): Intl.DateTimeFormatOptions {
  const hasFraction = date.getUTCMilliseconds() > 0;
  return {
    calendar: "gregory",
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    ...(kind !== "day" && { hour: "numeric", minute: "2-digit" }),
    ...((hasFraction || date.getUTCSeconds() > 0) && { second: "2-digit" }),
    ...(hasFraction && { fractionalSecondDigits: 3 }),
    ...(kind === "instant" ? { timeZone, timeZoneName: "short" } : { timeZone: "UTC" }),
  };
}

/** Shows a timestamp or an ISO 8601 string in words, with its time zone. */
export function dateTimeView(options: DateTimeViewOptions = {}): ComponentType<ViewProps> {
  // Making a format takes far longer than using it, and a table needs one for each row.
  const formats = new Map<string, Intl.DateTimeFormat>();
  return function DateTime({ text, value, locale, timeZone }) {
    const reading = read(typeof value === "string" ? value : text, options.unit);
    const year = reading?.date.getUTCFullYear() ?? NaN;
    if (!reading || !(year >= 1000 && year <= 9999)) return null;
    const style = styleFor(reading, options.timeZone ?? timeZone);
    const key = JSON.stringify([locale.lang, style]);
    const format = formats.get(key) ?? new Intl.DateTimeFormat(locale.lang, style);
    formats.set(key, format);
    return <bdi>{format.format(reading.date)}</bdi>;
  };
}
