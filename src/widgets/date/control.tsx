import type { WidgetProps } from "../../provider/widget.js";
import { describeBounds, TypedField, type TypedFormat } from "../typed-field.js";
import { typingLanguages } from "../typed-text.js";
import { CalendarButton } from "./calendar-button.js";
import { formatDate } from "./date-words.js";
import { readDate } from "./read-date.js";

// A date is its text, YYYY-MM-DD, from the field to the wire. It is never an instant in a time zone.
export type DateProps =
  { min?: string | null | undefined; max?: string | null | undefined } | null | undefined;

const EXAMPLE = "2030-01-15";

export const dateFormat: TypedFormat<DateProps, string> = {
  read(text, { messages, lang }, props) {
    const reading = readDate(text, typingLanguages(lang));
    if ("problem" in reading) return { problem: messages[reading.problem] };
    const [value, other] = reading.dates;
    if (other) {
      const choices = reading.dates.map((date) => ({
        label: formatDate(date, lang),
        text: spell(date, lang),
      }));
      return {
        problem: messages.ambiguousDate(formatDate(value, lang), formatDate(other, lang)),
        choices,
      };
    }
    const { min, max } = props ?? {};
    if (min && value < min) return { problem: messages.dateTooEarly(formatDate(min, lang)) };
    if (max && value > max) return { problem: messages.dateTooLate(formatDate(max, lang)) };
    return { value };
  },
  readBack: (value, { lang }) => formatDate(value, lang, "full"),
  hint(props, locale) {
    const [min, max] = [props?.min, props?.max].map((bound) =>
      bound ? formatDate(bound, locale.lang) : undefined,
    );
    return (
      describeBounds(min, max, locale) ??
      locale.messages.forExample(formatDate(EXAMPLE, locale.lang, "medium"))
    );
  },
};

/** A text that is read as this date and no other: in the page's words if they are, or else in English. */
function spell(date: string, lang: string): string {
  const words = formatDate(date, lang);
  const reading = readDate(words, typingLanguages(lang));
  return "dates" in reading && reading.dates.join() === date ? words : formatDate(date, "en");
}

/** Not `type="date"`, which drops the separators that people type, and ignores what they paste. */
export function DateControl(control: WidgetProps<DateProps, string>) {
  const { props, value, disabled, locale } = control;
  return (
    <TypedField format={dateFormat} control={control}>
      {(setText) => (
        <CalendarButton
          {...{ value, disabled }}
          min={props?.min ?? undefined}
          max={props?.max ?? undefined}
          messages={locale.messages}
          onPick={(date) => setText(date && spell(date, locale.lang))}
        />
      )}
    </TypedField>
  );
}
