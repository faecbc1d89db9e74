import { useEffect, useState } from "react";
import type { Messages } from "../locales/en.js";

const FEEDBACK_MS = 2000;

async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);

  // A page on plain HTTP has no clipboard API.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  try {
    if (!document.execCommand("copy")) throw new Error("The browser refused to copy.");
  } finally {
    document.removeEventListener("copy", fill);
  }
}

export function CopyButton({ text, messages }: { text: string; messages: Messages }) {
  const [label, setLabel] = useState<"copy" | "copied" | "copyFailed">("copy");
  useEffect(() => {
    if (label === "copy") return undefined;
    const timer = setTimeout(() => setLabel("copy"), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [label]);

  const onClick = () =>
    void copy(text).then(
      () => setLabel("copied"),
      () => setLabel("copyFailed"),
    );
  return (
    <button type="button" className="sbk-link" onClick={onClick}>
      {messages[label]}
    </button>
  );
}
