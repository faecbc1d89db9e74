import { forwardRef, type ComponentPropsWithoutRef } from "react";

type TextareaProps = ComponentPropsWithoutRef<"textarea"> & { value: string };

/** A `<textarea>` as tall as its text. The stylesheet lays an unseen copy of the text under it. */
export const Textarea = /* @__PURE__ */ forwardRef<HTMLTextAreaElement, TextareaProps>(
  (props, ref) => (
    <div className="sbk-grow" data-text={props.value.slice(0, 4000)}>
      <textarea className="sbk-input" rows={2} dir="auto" {...props} ref={ref} />
    </div>
  ),
);
