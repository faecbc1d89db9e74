import { useState } from "react";
import type { Messages } from "../locales/en.js";
import { SafeText } from "./safe-text.js";

const FIRST_CHARACTERS = 1000;
const MORE_CHARACTERS = 10_000;

/** Safe text of any length, such as a tool's result. It says how much it holds back. */
export function LongText({ children, messages }: { children: string; messages: Messages }) {
  const [limit, setLimit] = useState(FIRST_CHARACTERS);
  const splitsPair = (children.codePointAt(limit - 1) ?? 0) > 0xffff;
  const shown = children.slice(0, splitsPair ? limit + 1 : limit);
  return (
    <>
      <SafeText>{shown}</SafeText>
      {shown.length < children.length && (
        <span className="sbk-fold">
          <span>{messages.folded(0, children.length - shown.length)}</span>
          <button
            type="button"
            className="sbk-link"
            onClick={() => setLimit(limit + MORE_CHARACTERS)}
          >
            {messages.showMore}
          </button>
        </span>
      )}
    </>
  );
}
