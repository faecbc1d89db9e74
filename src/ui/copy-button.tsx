import { useEffect, useState, type MouseEvent } from "react";
import type { Messages } from "../locales/en.js";
import { Button } from "./button.js";
import { listen } from "./dom.js";
import { tryCall } from "./error-boundary.js";

const FEEDBACK_MS = 2000;

/** By command, since the clipboard API is refused on plain HTTP and in a cross-origin frame. */
function copyByCommand(text: string, page: Document): boolean {
  let isFilled = false;
  const stop = listen(page, {
    copy(event) {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      isFilled = true;
    },
  });
  tryCall(() => page.execCommand("copy"));
  stop();
  return isFilled;
}

async function copy(text: string, page: Document): Promise<void> {
  // The command is deprecated, so a browser may ignore it.
  if (!copyByCommand(text, page)) await page.defaultView?.navigator.clipboard.writeText(text);
}

interface CopyButtonProps {
  text: string;
  messages: Messages;
  onCopy?: (() => void) | undefined;
}

export function CopyButton({ text, messages, onCopy }: CopyButtonProps) {
  const [label, setLabel] = useState<"copy" | "copied" | "copyFailed">("copy");
  useEffect(() => {
    if (label === "copy") return undefined;
    const timer = setTimeout(() => setLabel("copy"), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [label]);

  const onClick = ({ currentTarget }: MouseEvent) =>
    void copy(text, currentTarget.ownerDocument).then(
      () => {
        setLabel("copied");
        onCopy?.();
      },
      () => setLabel("copyFailed"),
    );
  return (
    <Button look="link" onClick={onClick}>
      {messages[label]}
    </Button>
  );
}
