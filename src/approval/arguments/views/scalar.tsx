import { isUnsafeNumber } from "../../../protocol/json-text.js";
import type { JsonNode } from "../../../protocol/json-tree.js";
import { FoldedText } from "../../../ui/text/folded-text.js";
import { fits } from "../../../ui/text/lines.js";
import { Quoted } from "../../../ui/text/name.js";
import type { ShownCall } from "../call.js";
import { highlightsIn, useViewer } from "./context.js";
import { isLong } from "./long-words.js";

const LEAST_ROOM = 2;

/** Whether a number may have lost digits before it reached the card. None inside a string has. */
export function mayBeRounded(call: ShownCall, node: JsonNode): boolean {
  return (
    !call.exact && isUnsafeNumber(node.text) && node.lineage.every(({ type }) => type !== "string")
  );
}

/** A string in quotes, or beside a bar if it has several lines or a fold. Anything else is as it was written. */
export function Scalar({ node, ...props }: { node: JsonNode; room: number }) {
  const room = Math.max(LEAST_ROOM, props.room);
  const viewer = useViewer();
  const isString = node.type === "string";
  const text = isString ? node.content : node.text.replace(/\s/g, "");
  const type = !isString
    ? "literal"
    : text.includes("\n") || !fits(text, viewer.columns, room)
      ? "lines"
      : "string";
  const content = (
    <FoldedText
      text={text}
      room={room}
      columns={viewer.columns}
      highlights={highlightsIn(viewer, node, false)}
      owner={node}
    />
  );
  return (
    <span
      className="sbk-scalar"
      data-type={type}
      data-long={isLong(text, isString ? "word" : "number")}
      data-ends-line={text.endsWith("\n") || undefined}
    >
      {type === "string" ? <Quoted>{content}</Quoted> : content}
      {mayBeRounded(viewer.call, node) && (
        <span className="sbk-mark">{viewer.locale.messages.rounded}</span>
      )}
    </span>
  );
}
