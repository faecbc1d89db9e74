import { forwardRef, useContext } from "react";
import type { InputProps } from "../provider/components.js";
import { ComponentsContext } from "../provider/settings.js";
import { FoundRef } from "./found-ref.js";
import { NO_FORM } from "./keyboard.js";

/** A one-line field, which is no part of any form around the card. It is the app's own if it has given one. */
export const Input = /* @__PURE__ */ forwardRef<HTMLInputElement, InputProps>(
  function Input(given, ref) {
    const { Input: AppInput } = useContext(ComponentsContext);
    const props = { type: "text", form: NO_FORM, dir: "auto", autoComplete: "off", ...given };
    if (!AppInput) return <input className="sbk-input" {...props} ref={ref} />;
    return (
      <FoundRef forwardedRef={ref} selector="input">
        {(marker) => <AppInput {...props} {...marker} />}
      </FoundRef>
    );
  },
);
