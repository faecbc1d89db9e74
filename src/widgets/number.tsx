import * as z from "zod/mini";
import { defineWidget } from "../form/define-widget.js";
import type { CompleteLocale } from "../locales/en.js";
import { isBlank } from "../protocol/bodies.js";
import type { WidgetProps } from "../provider/widget.js";
import { readNumber } from "./read-number.js";

const propsSchema = z
  .nullish(
    z.object({
      min: z.nullish(z.number()),
      max: z.nullish(z.number()),
      integer: z.nullish(z.boolean()),
    }),
  )
  .check(z.refine((props) => (props?.min ?? -Infinity) <= (props?.max ?? Infinity)));
type Props = z.infer<typeof propsSchema>;

function format(value: number, { lang }: CompleteLocale): string {
  return value.toLocaleString(lang, { maximumSignificantDigits: 21 });
}

function meaningOf(typed: string, props: Props, locale: CompleteLocale) {
  if (isBlank(typed)) return { value: undefined };
  const { messages, lang } = locale;
  const { min, max, integer } = props ?? {};
  const reading = readNumber(typed, lang, navigator.language);
  if ("ambiguous" in reading) return { problem: messages.ambiguousNumber(...reading.ambiguous) };
  if ("problem" in reading) {
    const example = format(integer ? 25 : 1234.5, locale);
    return {
      problem:
        reading.problem === "notANumber" ? messages.notANumber(example) : messages.numberTooLong,
    };
  }

  const { value } = reading;
  if (integer && !Number.isInteger(value)) return { problem: messages.notAnInteger };
  if (typeof min === "number" && value < min)
    return { problem: messages.numberTooSmall(format(min, locale)) };
  if (typeof max === "number" && value > max)
    return { problem: messages.numberTooLarge(format(max, locale)) };
  return { value };
}

// Not `type="number"`, which drops what it cannot read and changes its value under a scroll wheel.
function NumberField({
  props,
  input,
  onInput,
  disabled,
  locale,
  inputProps,
}: WidgetProps<Props, number>) {
  return (
    <input
      {...inputProps}
      type="text"
      className="sbk-input"
      autoComplete="off"
      // A phone's number pad has no minus key.
      inputMode={(props?.min ?? -1) >= 0 ? "decimal" : "text"}
      readOnly={disabled}
      value={typeof input === "string" ? input : ""}
      onChange={({ target }) => onInput(target.value, meaningOf(target.value, props, locale))}
    />
  );
}

/** Asks for a number. Its props are `min`, `max` and `integer`, all optional. */
export const numberWidget = /* @__PURE__ */ defineWidget({
  id: "number",
  description:
    "Ask for a number. Name its unit in the prompt. min and max are inclusive; integer allows only whole numbers.",
  props: propsSchema,
  answer: z.number(),
  jsonSchema: {
    props: {
      type: "object",
      properties: {
        min: { type: "number" },
        max: { type: "number" },
        integer: { type: "boolean" },
      },
    },
    answer: { type: "number" },
  },
  component: NumberField,
  summary: format,
});
