import type { ChangeEvent } from "react";
import type { TextData } from "../../../protocol/widgets/text.js";
import type { WidgetProps } from "../../../provider/widget.js";
import { Input } from "../../../ui/input.js";
import { Textarea } from "../../../ui/textarea.js";

export function TextControl({
  props,
  value,
  onChange,
  disabled,
  inputProps,
}: WidgetProps<TextData, string>) {
  const field = {
    ...inputProps,
    value: typeof value === "string" ? value : "",
    // Not `disabled`, which would take the caret away while the answer is on its way.
    readOnly: disabled,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value),
  };
  if (props.multiline) return <Textarea {...field} />;
  return <Input {...field} />;
}
