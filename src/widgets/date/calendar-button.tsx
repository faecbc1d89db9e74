import { useRef, useState } from "react";
import type { Messages } from "../../locales/en.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { NO_FORM } from "../../ui/keyboard.js";

interface CalendarButtonProps {
  value: string | undefined;
  min: string | undefined;
  max: string | undefined;
  disabled: boolean;
  messages: Messages;
  onPick: (date: string) => void;
}

/** Opens the browser's own calendar. */
export function CalendarButton({ value = "", messages, onPick, ...limits }: CalendarButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  // In a cross-origin frame, only a press on the browser's own field may open it.
  const [isRefused, setIsRefused] = useState(false);
  const open = () => {
    try {
      picker.current?.showPicker();
    } catch {
      setIsRefused(true);
    }
  };
  return (
    <>
      <Button
        look="icon"
        aria-label={messages.openCalendar}
        disabled={limits.disabled}
        onClick={open}
      >
        <Icon name="calendar" />
      </Button>
      <input
        {...limits}
        {...(isRefused ? { "aria-label": messages.openCalendar } : { "aria-hidden": true })}
        ref={picker}
        type="date"
        className="sbk-picker"
        form={NO_FORM}
        tabIndex={-1}
        value={value}
        // Its own typing drops separators, and would make another date of `1/15/2030`.
        onKeyDown={(event) => event.key.length === 1 && event.preventDefault()}
        onChange={({ target }) => onPick(target.value)}
      />
    </>
  );
}
