import type { CompleteLocale } from "../../locales/en.js";
import type { WidgetProps } from "../../provider/widget.js";
import { describeBounds, TypedField, type TypedFormat } from "../typed-field.js";
import { typingLanguages } from "../typed-text.js";
import { plainDigitsOf, readNumber, spellNumber } from "./read-number.js";

export type NumberProps =
  | {
      min?: number | null | undefined;
      max?: number | null | undefined;
      integer?: boolean | null | undefined;
    }
  | null
  | undefined;

export function formatNumber(value: number, { lang }: CompleteLocale): string {
  return value.toLocaleString(lang, { maximumSignificantDigits: 21 });
}

export const numberFormat: TypedFormat<NumberProps, number> = {
  read(text, locale, props) {
    const { messages, lang } = locale;
    const { min, max, integer } = props ?? {};
    const reading = readNumber(text, typingLanguages(lang));
    if ("ambiguous" in reading) {
      const choices = reading.ambiguous.map((spelled) => ({ label: spelled, text: spelled }));
      return { problem: messages.ambiguousNumber(...reading.ambiguous), choices };
    }
    if ("problem" in reading) {
      const { problem } = reading;
      const example = formatNumber(integer ? 25 : 1234.5, locale);
      return {
        problem: problem === "notANumber" ? messages.notANumber(example) : messages[problem],
      };
    }

    const { value } = reading;
    if (integer && !Number.isInteger(value)) return { problem: messages.notAnInteger };
    if (typeof min === "number" && value < min)
      return { problem: messages.numberTooSmall(formatNumber(min, locale)) };
    if (typeof max === "number" && value > max)
      return { problem: messages.numberTooLarge(formatNumber(max, locale)) };
    return { value };
  },
  readBack: (value, { messages, lang }, text) =>
    /^\s*-?\d+\s*$/.test(text)
      ? undefined
      : messages.readAs(spellNumber(plainDigitsOf(value), lang)),
  hint(props, locale) {
    const [min, max] = [props?.min, props?.max].map((bound) =>
      typeof bound === "number" ? formatNumber(bound, locale) : undefined,
    );
    return describeBounds(min, max, locale);
  },
};

/** Not `type="number"`, which drops what it cannot read and changes its value under a scroll wheel. */
export function NumberControl(control: WidgetProps<NumberProps, number>) {
  // A phone's number pad has no minus key.
  const inputMode = (control.props?.min ?? -1) >= 0 ? "decimal" : "text";
  return <TypedField format={numberFormat} dir="ltr" {...{ control, inputMode }} />;
}
