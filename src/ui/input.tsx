import { forwardRef, type ComponentPropsWithoutRef } from "react";
import { NO_FORM } from "./keyboard.js";

/** A one-line field, which is no part of any form around the card. */
export const Input = /* @__PURE__ */ forwardRef<
  HTMLInputElement,
  ComponentPropsWithoutRef<"input">
>(function Input(props, ref) {
  return (
    <input
      type="text"
      className="sbk-input"
      form={NO_FORM}
      dir="auto"
      autoComplete="off"
      {...props}
      ref={ref}
    />
  );
});
