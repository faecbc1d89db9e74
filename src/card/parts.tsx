// The parts that an approval and a form have in common.
import { useId, type ReactNode } from "react";
import { Button, type ButtonLook } from "../ui/button.js";
import { Warning } from "../ui/note.js";
import { part } from "../ui/part.js";
import { Textarea } from "../ui/textarea.js";
import { useCardState } from "./context.js";
import type { CardState } from "./use-card.js";

/** Closes the reason field, and keeps its text. */
export const Back = /* @__PURE__ */ part("Back", "button", () => {
  const { reason, locale } = useCardState();
  return reason.open ? button("quiet", reason.backProps, locale.messages.back) : null;
});

export function button(look: ButtonLook, props: object, children: ReactNode) {
  return { look, ...props, children };
}

/** Whether the card shows its first row of buttons, and not the reason's or none. */
export function isChoosing({ open, readOnly, reason }: CardState): boolean {
  return open && !readOnly && !reason.open;
}

export function confirmButton({ reason }: CardState, label: string) {
  return reason.open ? button("confirm", reason.confirmProps, label) : null;
}

export function useReasonField(suggestions: readonly string[] = []) {
  const { reason, locale } = useCardState();
  const id = useId();
  if (!reason.open) return null;
  const children = (
    <>
      <div className="sbk-prompt-row">
        <label className="sbk-strong" htmlFor={id}>
          {locale.messages.reason}
        </label>{" "}
        <span className="sbk-muted" id={`${id}-hint`}>
          {locale.messages.reasonHint}
        </span>
      </div>
      <Textarea id={id} aria-describedby={`${id}-hint`} {...reason.fieldProps} />
      {suggestions.length > 0 && (
        <div className="sbk-chips">
          {suggestions.map((text) => (
            <Button key={text} look="chip" onClick={() => reason.suggest(text)}>
              {text}
            </Button>
          ))}
        </div>
      )}
    </>
  );
  return { className: "sbk-field", children };
}

export function AskedAgain() {
  const { askedAgain, locale } = useCardState();
  const { changed, askedAgain: same } = locale.messages;
  return askedAgain ? <Warning text={askedAgain === "changed" ? changed : same} /> : null;
}
