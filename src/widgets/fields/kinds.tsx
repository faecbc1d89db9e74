// Each kind of field in a `fieldsWidget`: one of the kit's controls, and the rule that reads it.
import type { ReactNode } from "react";
import { ConfirmControl } from "../../form/built-in/confirm/control.js";
import { SelectControl } from "../../form/built-in/select/control.js";
import { parseSelection } from "../../form/built-in/select/selection.js";
import type { CompleteLocale } from "../../locales/en.js";
import { isBlank } from "../../protocol/bodies.js";
import type { Json } from "../../protocol/json.js";
import type { InputMeaning, WidgetProps } from "../../provider/widget.js";
import { tryCall } from "../../ui/error-boundary.js";
import { Input } from "../../ui/input.js";
import { DateControl, dateFormat } from "../date/control.js";
import { formatDate } from "../date/date-words.js";
import { formatNumber, NumberControl, numberFormat, type NumberProps } from "../number/control.js";
import { readInput } from "../typed-field.js";
import { withPlainDigits } from "../typed-text.js";

/** What a field's control is given. Its input is all that it keeps, and its value is read from that. */
export type SubfieldProps = Omit<WidgetProps<never, unknown>, "props" | "onChange" | "onInput"> & {
  onInput: (input: Json) => void;
};

export interface Subfield {
  name: string;
  label: string;
  hint: string | undefined;
  required: boolean;
  /** What is sent for it if it is left blank. */
  blank: Json | undefined;
  kind: {
    draw: (props: SubfieldProps) => ReactNode;
    read: (input: unknown, locale: CompleteLocale) => InputMeaning<unknown>;
    /** Its value in words. */
    summarize: (value: unknown, locale: CompleteLocale) => string;
    /** Whether it is answered by choosing, and whether that choice needs a button to take it back. */
    choice?: "one" | "several";
  };
}

export interface Option {
  value: string | number;
  label: string;
  description?: string | undefined;
}

const INPUT_MODES: Record<string, "email" | "url"> = { email: "email", uri: "url" };

export function textKind(rule: {
  format?: string | undefined;
  pattern?: string | undefined;
}): Subfield["kind"] {
  const { format = "", pattern } = rule;
  const matches = (text: string) => tryCall(() => new RegExp(pattern ?? "", "u").test(text));
  return {
    draw: ({ input, onInput, disabled, inputProps }) => (
      <Input
        {...inputProps}
        inputMode={INPUT_MODES[format]}
        readOnly={disabled}
        value={typeof input === "string" ? input : ""}
        onChange={({ target }) => onInput(target.value)}
      />
    ),
    read(input) {
      if (typeof input !== "string" || isBlank(input)) return { value: undefined };
      // A keyboard adds a space after an address, and an input method makes a postcode full-width.
      const plain = withPlainDigits(input).replace(/[ー‐−]/g, "-");
      const isStrict = pattern ? !matches(input) && matches(plain) : format !== "";
      return { value: isStrict ? plain : input };
    },
    summarize: String,
  };
}

export const confirmKind: Subfield["kind"] = {
  draw: (props) => (
    <ConfirmControl
      {...props}
      props={undefined}
      value={typeof props.input === "boolean" ? props.input : undefined}
      onChange={(yes) => props.onInput(yes ?? null)}
    />
  ),
  read: (input) => ({ value: typeof input === "boolean" ? input : undefined }),
  summarize: (yes, { messages }) => (yes ? messages.yes : messages.no),
  choice: "one",
};

/** These controls set their answer through `onInput` alone. */
const onChange = () => {};

export function choiceKind(options: Option[], multiple: boolean): Subfield["kind"] {
  const picked = (input: unknown) =>
    parseSelection(input).picks.flatMap((pick) => options[pick] ?? []);
  return {
    draw: (props) => (
      <SelectControl
        {...props}
        {...{ onChange }}
        props={{ options, multiple, allow_other: false }}
        value={picked(props.input).map(({ label }) => label)}
      />
    ),
    read(input) {
      const values = picked(input).map(({ value }) => value);
      return { value: multiple && values.length > 0 ? values : values[0] };
    },
    summarize: (chosen) =>
      [chosen]
        .flat()
        .map((each) => options.find(({ value }) => value === each)?.label ?? String(each))
        .join(", "),
    choice: multiple ? "several" : "one",
  };
}

export function numberKind(limits: NumberProps): Subfield["kind"] {
  return {
    draw: ({ value, ...props }) => (
      <NumberControl
        {...props}
        {...{ onChange }}
        props={limits}
        value={typeof value === "number" ? value : undefined}
      />
    ),
    read: (input, locale) => readInput(numberFormat, input, locale, limits),
    summarize: (value, locale) =>
      typeof value === "number" ? formatNumber(value, locale) : String(value),
  };
}

export const dateKind: Subfield["kind"] = {
  draw: ({ value, ...props }) => (
    <DateControl
      {...props}
      {...{ onChange }}
      props={null}
      value={typeof value === "string" ? value : undefined}
    />
  ),
  read: (input, locale) => readInput(dateFormat, input, locale, null),
  summarize: (value, { lang }) => formatDate(String(value), lang),
};
