import { useContext, useId, type ForwardedRef, type ReactNode } from "react";
import type { InputProps } from "../provider/components.js";
import { ComponentsContext } from "../provider/settings.js";
import type { WidgetProps } from "../provider/widget.js";
import { FoundRef } from "./found-ref.js";
import { NO_FORM } from "./keyboard.js";
import { SafeText } from "./text/safe-text.js";

interface OwnProps extends InputProps {
  label: string;
  description?: string | null | undefined;
  inputRef?: ForwardedRef<HTMLInputElement> | undefined;
  /** Shown below its label. */
  children?: ReactNode;
}

/** A radio or a checkbox: the app's own, or else one in a box that can be pressed all over. */
export function Choice({
  label,
  description,
  inputRef = null,
  children,
  type,
  ...input
}: OwnProps) {
  const id = useId();
  const AppChoice = useContext(ComponentsContext)[type === "radio" ? "Radio" : "Checkbox"];
  const name = (
    <span className="sbk-text" id={`${id}-label`}>
      <SafeText lines={6}>{label}</SafeText>
    </span>
  );
  const detail = description ? (
    <span className={AppChoice ? "sbk-text" : "sbk-text sbk-muted sbk-description"} id={id}>
      <SafeText lines={6}>{description}</SafeText>
    </span>
  ) : undefined;
  // A description is inside the label, to be pressable, and is not part of the name.
  const naming = description && {
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id} ${input["aria-describedby"] ?? ""}`.trim(),
  };
  const props = { type, form: NO_FORM, ...input, ...naming };
  if (AppChoice) {
    return (
      <div className="sbk-app-choice">
        <FoundRef forwardedRef={inputRef} selector="input">
          {(marker) => <AppChoice {...props} {...marker} label={name} description={detail} />}
        </FoundRef>
        {children}
      </div>
    );
  }
  return (
    <div className="sbk-choice" data-checked={input.checked || undefined}>
      <label className="sbk-choice-label">
        <input className="sbk-tick" ref={inputRef} {...props} />
        {name} {detail}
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
