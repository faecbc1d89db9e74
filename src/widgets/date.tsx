import type { SyntheticEvent } from "react";
import { defineWidget } from "../form/define-widget.js";
import type { CompleteLocale } from "../locales/en.js";
import type { WidgetProps } from "../provider/widget.js";
import * as z from "zod/mini";

// A date is its text, YYYY-MM-DD, from the field to the wire. It is never an instant in a time zone.
const day = z.iso.date();
const DAY_JSON = { type: "string", format: "date", pattern: String.raw`^\d{4}-\d{2}-\d{2}$` };
const LAST_DAY = "9999-12-31";

const propsSchema = z
  .nullish(z.object({ min: z.nullish(day), max: z.nullish(day) }))
  .check(z.refine((props) => (props?.min ?? "") <= (props?.max ?? LAST_DAY)));
type Props = z.infer<typeof propsSchema>;

function format(date: string, { lang }: CompleteLocale): string {
  return new Date(`${date}T00:00:00Z`).toLocaleDateString(lang, {
    dateStyle: "long",
    timeZone: "UTC",
  });
}

function meaningOf({ value, validity }: HTMLInputElement, props: Props, locale: CompleteLocale) {
  const { messages } = locale;
  const { min, max } = props ?? {};
  if (value === "" && !validity.badInput) return { value: undefined };
  // The field takes a year typed as 27 to be the year 0027.
  if (!/^[1-9]\d{3}-/.test(value)) return { problem: messages.notADate };
  if (min && value < min) return { problem: messages.dateTooEarly(format(min, locale)) };
  if (max && value > max) return { problem: messages.dateTooLate(format(max, locale)) };
  return { value };
}

function DateField({
  props,
  input,
  onInput,
  disabled,
  locale,
  inputProps,
}: WidgetProps<Props, string>) {
  const read = ({ currentTarget }: SyntheticEvent<HTMLInputElement>) =>
    onInput(currentTarget.value, meaningOf(currentTarget, props, locale));
  return (
    <input
      {...inputProps}
      type="date"
      className="sbk-input"
      min={props?.min ?? undefined}
      max={props?.max ?? LAST_DAY}
      readOnly={disabled}
      value={typeof input === "string" ? input : ""}
      onChange={read}
      // Half a date has no value, so it fires no change.
      onKeyDown={read}
      onKeyUp={read}
      onBlur={read}
    />
  );
}

/** Asks for a calendar date, as `YYYY-MM-DD`. Its props are `min` and `max`, both optional. */
export const dateWidget = /* @__PURE__ */ defineWidget({
  id: "date",
  description:
    "Ask for a calendar date. The answer, min and max are YYYY-MM-DD; min and max are inclusive.",
  props: propsSchema,
  answer: day,
  jsonSchema: {
    props: { type: "object", properties: { min: DAY_JSON, max: DAY_JSON } },
    answer: DAY_JSON,
  },
  component: DateField,
  summary: format,
});
