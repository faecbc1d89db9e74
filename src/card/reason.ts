import type { ChangeEvent, KeyboardEvent } from "react";
import type { Draft } from "../core/drafts/format.js";
import { isBlank } from "../protocol/bodies.js";
import type { GetButtonProps, CardButtonProps } from "../ui/guard/use-press-guard.js";
import { NO_FORM, onShortcut } from "../ui/keyboard.js";

/** The state of the field in which the user says why they deny or decline. */
export interface ReasonState {
  /** Whether the field is shown. */
  open: boolean;
  /** The text of the field. */
  text: string;
  /** Opens the field. */
  show: () => void;
  /** Closes the field, and keeps its text. */
  hide: () => void;
  /** Appends a suggested reason to the text. */
  suggest: (line: string) => void;
  /** Spread on the button that opens the field. */
  openerProps: CardButtonProps & { "data-sbk-focus": string };
  /** Spread on the button that closes the field. */
  backProps: CardButtonProps;
  /** Spread on the button that sends the answer. */
  confirmProps: CardButtonProps;
  /** Spread on the `<textarea>`. */
  fieldProps: {
    "data-sbk-focus": string;
    form: string;
    value: string;
    readOnly: boolean;
    onChange: (event: ChangeEvent<HTMLTextAreaElement>) => void;
    onKeyDown: (event: KeyboardEvent) => void;
  };
}

interface ReasonOptions {
  open: boolean;
  text: string;
  disabled: boolean;
  /** The reason is on its way. */
  busy: boolean;
  getButtonProps: GetButtonProps;
  /** Changes the draft, and then moves focus. */
  edit: (change: Partial<Draft>, focus?: "reason" | "opener") => void;
  send: () => void;
}

export function getReasonState(options: ReasonOptions): ReasonState {
  const { open, text, disabled, busy, getButtonProps, edit, send } = options;
  const show = () => edit({ reasonOpen: true }, "reason");
  const hide = () => edit({ reasonOpen: false }, "opener");
  return {
    open,
    text,
    show,
    hide,
    suggest: (line) => {
      const reason = text.includes(line) ? text : isBlank(text) ? line : `${text}\n${line}`;
      edit({ reason }, "reason");
    },
    openerProps: {
      ...getButtonProps("opener", { disabled, onPress: show }),
      "data-sbk-focus": "opener",
    },
    backProps: getButtonProps("back", { disabled, onPress: hide }),
    confirmProps: getButtonProps("confirm", { disabled, busy, onPress: send }),
    fieldProps: {
      "data-sbk-focus": "reason",
      form: NO_FORM,
      value: text,
      readOnly: disabled,
      onChange: ({ target }) => edit({ reason: target.value }),
      onKeyDown: onShortcut(send),
    },
  };
}
