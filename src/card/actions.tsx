import { forwardRef } from "react";
import { renderPart, type PartProps } from "../ui/part.js";
import { hasAlert } from "./alert.js";
import { useCardState } from "./context.js";

/** The row of buttons, and feedback about a press. It renders only when it has either. */
export const Actions = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(function Actions(
  { children, ...props },
  ref,
) {
  const card = useCardState();
  const { open, readOnly, rejectedPress, locale } = card;
  if ((!open || readOnly) && !hasAlert(card)) return null;
  // It is always there, so that filling it moves nothing. The announcer speaks for it.
  const hint = (
    <div className="sbk-hint" aria-hidden>
      {rejectedPress && locale.messages[rejectedPress]}
    </div>
  );
  const content = props.asChild ? (
    children
  ) : (
    <>
      {hint}
      {children}
    </>
  );
  // oxlint-disable-next-line react/refs -- the ref is passed on, and not read
  return renderPart("div", { className: "sbk-actions" }, { ...props, children: content }, ref);
});
