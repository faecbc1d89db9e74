import { forwardRef, useContext } from "react";
import type { TextareaProps } from "../provider/components.js";
import { ComponentsContext } from "../provider/settings.js";
import { FoundRef } from "./found-ref.js";

/** The app's field of several lines, or else one as tall as its text, with an unseen copy of that under it. */
export const Textarea = /* @__PURE__ */ forwardRef<
  HTMLTextAreaElement,
  TextareaProps & { value: string }
>(function Textarea(given, ref) {
  const { Textarea: AppTextarea } = useContext(ComponentsContext);
  const props = { rows: 2, dir: "auto", ...given };
  return AppTextarea ? (
    <FoundRef forwardedRef={ref} selector="textarea">
      {(marker) => <AppTextarea {...props} {...marker} />}
    </FoundRef>
  ) : (
    <div className="sbk-grow" data-text={props.value.slice(0, 4000)}>
      <textarea className="sbk-input" {...props} ref={ref} />
    </div>
  );
});
