import { WAIT_MS } from "../protocol/events.js";
import { useCardLocale } from "../provider/settings.js";
import { useClock } from "../ui/clock.js";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** Whole minutes until Subako gives up, by this device's clock. It only informs, so it may be off. */
export function useMinutesLeft(createdAt: string | undefined): number | undefined {
  const deadline = Date.parse(createdAt ?? "") + WAIT_MS;
  return useClock((now) => {
    if (Number.isNaN(deadline)) return undefined;
    const minutes = Math.floor(Math.max(0, Math.min(deadline - now, WAIT_MS - 1)) / MINUTE_MS);
    // Until the last hour only the hour shows, so nothing renders in between.
    return minutes < 60 ? minutes : minutes - (minutes % 60);
  });
}

export function TimeLeft({ createdAt }: { createdAt: string | undefined }) {
  const { hoursLeft, minutesLeft, due } = useCardLocale().messages;
  const minutes = useMinutesLeft(createdAt);
  if (minutes === undefined) return null;
  return (
    <span className="sbk-time" data-urgent={minutes < 60 || undefined}>
      {minutes >= 60 ? hoursLeft(minutes / 60) : minutes > 0 ? minutesLeft(minutes) : due}
    </span>
  );
}

const FORMATS = {
  time: { timeStyle: "short" },
  weekday: { weekday: "short" },
  date: { dateStyle: "medium" },
  full: { dateStyle: "medium", timeStyle: "medium" },
} as const;
const formatters = new Map<string, Intl.DateTimeFormat>();

export function formatMoment(lang: string, style: keyof typeof FORMATS, time: number): string {
  const formatter = formatters.get(lang + style) ?? new Intl.DateTimeFormat(lang, FORMATS[style]);
  formatters.set(lang + style, formatter);
  return formatter.format(time);
}

function briefly(lang: string, time: number, now: number): string {
  const midnight = (at: number) => new Date(at).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(now) - midnight(time)) / DAY_MS);
  if (days === 1) return new Intl.RelativeTimeFormat(lang, { numeric: "auto" }).format(-1, "day");
  return formatMoment(lang, days === 0 ? "time" : days > 1 && days < 7 ? "weekday" : "date", time);
}

/** When something happened, in the person's time zone: in a word, or in full. */
export function Moment({ at, full }: { at: string | undefined; full?: boolean }) {
  const { lang } = useCardLocale();
  const time = Date.parse(at ?? "");
  const text = useClock((now) => {
    if (Number.isNaN(time)) return undefined;
    return full ? formatMoment(lang, "full", time) : briefly(lang, time, now);
  });
  if (text === undefined) return null;
  return (
    <time className="sbk-time" dateTime={at}>
      {text}
    </time>
  );
}
