import { useId } from "react";
import type { WidgetProps } from "../../../provider/widget.js";
import { Choice, groupProps } from "../../../ui/choice.js";

/** Yes and No, with neither chosen at first: silence is not a No. */
export function ConfirmControl(control: WidgetProps<undefined, boolean>) {
  const { value, onChange, disabled, errorId, focusRef, locale } = control;
  const name = useId();
  return (
    <div {...groupProps(control)} data-inline="">
      {[true, false].map((answer) => (
        <Choice
          key={String(answer)}
          type="radio"
          name={name}
          label={answer ? locale.messages.yes : locale.messages.no}
          checked={value === answer}
          disabled={disabled}
          aria-describedby={errorId}
          inputRef={answer ? focusRef : undefined}
          onChange={() => onChange(answer)}
        />
      ))}
    </div>
  );
}
