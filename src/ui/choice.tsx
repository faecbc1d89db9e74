import { useId, type ComponentPropsWithoutRef, type ReactNode, type Ref } from "react";
import type { WidgetProps } from "../provider/widget.js";
import { NO_FORM } from "./keyboard.js";
import { SafeText } from "./text/safe-text.js";

interface ChoiceProps extends ComponentPropsWithoutRef<"input"> {
  label: string;
  description?: string | null | undefined;
  inputRef?: Ref<HTMLInputElement> | undefined;
  /** Shown inside the choice's box, below its label. */
  children?: ReactNode;
}

/** A radio or a checkbox, in a box that can be pressed all over. */
export function Choice({ label, description, inputRef, children, ...input }: ChoiceProps) {
  const id = useId();
  // A description is inside the label, to be pressable, and is not part of the name.
  const naming = description && {
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id} ${input["aria-describedby"] ?? ""}`.trim(),
  };
  return (
    <div className="sbk-choice" data-checked={input.checked || undefined}>
      <label className="sbk-choice-label">
        <input className="sbk-tick" form={NO_FORM} ref={inputRef} {...input} {...naming} />
        <span className="sbk-text" id={`${id}-label`}>
          <SafeText lines={6}>{label}</SafeText>
        </span>{" "}
        {description && (
          <span className="sbk-text sbk-muted sbk-description" id={id}>
            <SafeText lines={6}>{description}</SafeText>
          </span>
        )}
      </label>
      {children}
    </div>
  );
}

type GroupProps = Pick<WidgetProps<never, never>, "labelId" | "errorId" | "invalid" | "required">;

/** The props of the element around a question's choices. */
export function groupProps({ labelId, errorId, invalid, required }: GroupProps, multiple = false) {
  const radios = { role: "radiogroup", "aria-invalid": invalid, "aria-required": required };
  return {
    className: "sbk-choices",
    "aria-labelledby": labelId,
    "aria-describedby": errorId,
    "data-invalid": invalid || undefined,
    ...(multiple ? { role: "group" } : radios),
  };
}
