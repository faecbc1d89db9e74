import type { ChangeEvent } from "react";
import { GrowingField } from "../../../ui/textarea.js";
import type { WidgetProps } from "../../../provider/widget.js";
import type { TextData } from "../../../protocol/known-widgets.js";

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
  if (props.multiline) return <GrowingField {...field} />;
  return <input type="text" className="sbk-input" dir="auto" autoComplete="off" {...field} />;
}
