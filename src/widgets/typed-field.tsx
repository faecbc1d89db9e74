import { useId, useState, type ComponentPropsWithoutRef, type ReactNode } from "react";
import type { CompleteLocale } from "../locales/en.js";
import { isBlank } from "../protocol/bodies.js";
import type { InputMeaning, WidgetProps } from "../provider/widget.js";
import { Button } from "../ui/button.js";
import { Input } from "../ui/input.js";

/** What some text means. If it could mean several things, each has a text that means only that. */
export type Reading<Value> = InputMeaning<Value> & { choices?: { label: string; text: string }[] };

/** A kind of value that people type as text, such as a date. */
export interface TypedFormat<Props, Value> {
  /** The text is never blank. */
  read: (text: string, locale: CompleteLocale, props: Props) => Reading<Value>;
  /** The value in words, unless the text already says it beyond doubt. */
  readBack: (value: Value, locale: CompleteLocale, text: string) => string | undefined;
  /** What may be typed. */
  hint: (props: Props, locale: CompleteLocale) => string | undefined;
}

export function readInput<Props, Value>(
  format: TypedFormat<Props, Value>,
  input: unknown,
  locale: CompleteLocale,
  props: Props,
): Reading<Value> {
  return typeof input !== "string" || isBlank(input)
    ? { value: undefined }
    : format.read(input, locale, props);
}

interface TypedFieldProps<Props, Value> extends Pick<
  ComponentPropsWithoutRef<"input">,
  "inputMode" | "dir"
> {
  format: TypedFormat<Props, Value>;
  control: WidgetProps<Props, Value>;
  /** Stands beside the field, and may set its text. */
  children?: (setText: (text: string) => void) => ReactNode;
}

/** A text field that says, under itself, how it has read what was typed. */
export function TypedField<Props, Value>({
  format,
  control,
  children,
  ...field
}: TypedFieldProps<Props, Value>) {
  const { props, value, input, onInput, disabled, invalid, locale, inputProps } = control;
  const id = useId();
  const [isTyping, setIsTyping] = useState(false);
  const text = typeof input === "string" ? input : "";
  const setText = (next: string) => {
    const { choices: _, ...meaning } = readInput(format, next, locale, props);
    onInput(next, meaning);
  };

  // The answer is read back from what will be sent, even if the language has changed since.
  const readBack = value === undefined ? undefined : format.readBack(value, locale, text);
  const { problem, choices } = value === undefined ? readInput(format, text, locale, props) : {};
  const warning = !invalid && (choices ? locale.messages.whichDoYouMean : !isTyping && problem);
  return (
    <>
      <div className="sbk-typed">
        <Input
          {...inputProps}
          {...field}
          aria-describedby={[inputProps["aria-describedby"], id].filter(Boolean).join(" ")}
          readOnly={disabled}
          value={text}
          onChange={({ target }) => {
            setIsTyping(true);
            setText(target.value);
          }}
          onBlur={() => setIsTyping(false)}
        />
        {children?.(setText)}
      </div>
      <div
        className="sbk-muted sbk-reading"
        data-state={readBack ? "read" : warning ? "problem" : undefined}
      >
        <output id={id}>{readBack ?? (warning || (!choices && format.hint(props, locale)))}</output>
        {choices?.map((choice) => (
          <Button
            key={choice.text}
            look="chip"
            disabled={disabled}
            onClick={({ currentTarget }) => {
              currentTarget.parentElement?.previousElementSibling?.querySelector("input")?.focus();
              setText(choice.text);
            }}
          >
            {choice.label}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The hint for a value between two bounds, either of which may be missing. */
export function describeBounds(
  min: string | undefined,
  max: string | undefined,
  { messages }: CompleteLocale,
) {
  if (min && max) return messages.between(min, max);
  return min ? messages.from(min) : max && messages.upTo(max);
}
