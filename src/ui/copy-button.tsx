import { useEffect, useState, type MouseEvent } from "react";
import type { Messages } from "../locales/en.js";

const FEEDBACK_MS = 2000;

async function copy(text: string, page: Document): Promise<void> {
  const clipboard = page.defaultView?.navigator.clipboard;
  if (clipboard) return clipboard.writeText(text);

  // A page on plain HTTP has no clipboard API.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  page.addEventListener("copy", fill);
  try {
    if (!page.execCommand("copy")) throw new Error("The browser refused to copy.");
  } finally {
    page.removeEventListener("copy", fill);
  }
}

export function CopyButton({ text, messages }: { text: string; messages: Messages }) {
  const [label, setLabel] = useState<"copy" | "copied" | "copyFailed">("copy");
  useEffect(() => {
    if (label === "copy") return undefined;
    const timer = setTimeout(() => setLabel("copy"), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [label]);

  const onClick = ({ currentTarget }: MouseEvent) =>
    void copy(text, currentTarget.ownerDocument).then(
      () => setLabel("copied"),
      () => setLabel("copyFailed"),
    );
  return (
    <button type="button" className="sbk-link" onClick={onClick}>
      {messages[label]}
    </button>
  );
}
