import { memo } from "react";
import type { Messages } from "../../locales/en.js";
import { decodeString } from "../../protocol/json-text.js";
import { SafeText } from "../../ui/safe-text.js";
import type { ShownCall } from "./call.js";
import { rowAt, type Row } from "./outline.js";
import { isUnsafe } from "./tokens.js";

/** Deeper rows stop moving right, and say their level instead. */
const DEEPEST_INDENT = 4;
const PLAIN_KEY = /^[\p{L}\p{N}_$.@/-]+$/u;

interface RowProps {
  call: ShownCall;
  /** Which of the call's rows this is. */
  place: number;
  /** The stretch of the text to show: all of the row, unless a fold cuts through it. */
  from: number;
  to: number;
  messages: Messages;
}

type CellProps = RowProps & { row: Row };

/** The part of a token that is in view. A string's quotes are left out, and its escapes read. */
function clip({ call, from, to }: RowProps, start: number, end: number) {
  const quote = call.text[start] === '"' ? 1 : 0;
  const [first, last] = [start + quote, end - quote];
  const raw = call.text.slice(Math.max(first, from), Math.min(last, to));
  const text = quote ? decodeString(`"${raw}"`) : raw;
  return { text, cutBefore: from > first, cutAfter: to < last };
}

function Token({
  text,
  cutBefore,
  cutAfter,
  quoted,
}: ReturnType<typeof clip> & { quoted: boolean }) {
  const edge = (cut: boolean) =>
    (cut || quoted) && <span className="sbk-edge">{cut ? "…" : '"'}</span>;
  return (
    <>
      {edge(cutBefore)}
      <SafeText>{text}</SafeText>
      {edge(cutAfter)}
    </>
  );
}

function Key(props: CellProps) {
  const { call, place, row, messages } = props;
  const key = clip(props, row.start, row.keyEnd);
  return (
    <span className="sbk-key" data-depth={Math.min(row.depth, DEEPEST_INDENT) || undefined}>
      {row.depth > DEEPEST_INDENT && <span className="sbk-edge">{`${row.depth}› `}</span>}
      {row.index >= 0 ? row.index : <Token {...key} quoted={!PLAIN_KEY.test(key.text)} />}
      {call.repeated.has(place) && <span className="sbk-mark">{messages.repeated}</span>}
    </span>
  );
}

function Value(props: CellProps) {
  const { call, row, messages } = props;
  const first = call.text[row.valueStart];
  if (first === "{" || first === "[") {
    const [empty, count] = first === "[" ? ["[]", messages.items] : ["{}", messages.fields];
    return (
      <span className="sbk-value" data-type={row.size > 0 ? "group" : "literal"}>
        {row.size > 0 ? count(row.size) : empty}
      </span>
    );
  }
  const value = clip(props, row.valueStart, row.end);
  const type = first !== '"' ? "literal" : value.text.includes("\n") ? "lines" : "string";
  const rounded = !call.exact && isUnsafe(call.text.slice(row.valueStart, row.end));
  return (
    <span className="sbk-value" data-type={type}>
      <Token {...value} quoted={type === "string"} />
      {rounded && <span className="sbk-mark">{messages.rounded}</span>}
    </span>
  );
}

/** One key and its value. The space between them is for copied text, and for a page with no CSS. */
export const ArgumentRow = /* @__PURE__ */ memo(function ArgumentRow(props: RowProps) {
  const row = rowAt(props.call, props.place);
  return (
    <li className="sbk-row" aria-level={row.depth + 1}>
      <Key {...props} row={row} /> <Value {...props} row={row} />
    </li>
  );
});
