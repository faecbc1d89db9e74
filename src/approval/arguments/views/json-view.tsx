import { useMemo } from "react";
import { walkTree, type JsonNode } from "../../../protocol/json-tree.js";
import { Folded } from "../../../ui/fold/folded.js";
import { listSequence } from "../../../ui/fold/sequence.js";
import { FoldedText } from "../../../ui/text/folded-text.js";
import { countLines } from "../../../ui/text/lines.js";
import { SCREEN } from "../layout/openings.js";
import { useViewer } from "./context.js";
import { Secret } from "./secret.js";

const DEEPEST_INDENT = 12;
/** The room for one long key or string. */
const TOKEN_ROOM = 10;
const FIRST_LINES = 20;

const indentOf = (node: JsonNode) => "  ".repeat(Math.min(node.lineage.length - 1, DEEPEST_INDENT));

/** What follows a value: a comma, or the brackets that it is the last thing in. */
function closingOf(node: JsonNode): string {
  const { parent, index } = node;
  if (!parent) return "";
  if (index < parent.children.length - 1) return ",\n";
  return `\n${indentOf(parent)}${parent.text.at(-1)}${closingOf(parent)}`;
}

function Line({ node }: { node: JsonNode }) {
  const { shapes, columns } = useViewer();
  const token = (text: string) => (
    <FoldedText {...{ text, columns }} variant="code" room={TOKEN_ROOM} />
  );
  const isMasked = shapes.fields.masks(node);
  const opens = node.children.length > 0 && !isMasked;
  const value = opens ? node.text.charAt(0) : token(node.text);
  return (
    <>
      {indentOf(node)}
      {node.keyText && <span className="sbk-faint">{token(node.keyText)}: </span>}
      {isMasked ? <Secret node={node}>{value}</Secret> : value}
      {opens ? "\n" : closingOf(node)}
    </>
  );
}

/** The call's own tokens, indented. */
export function JsonView() {
  const { call, shapes, columns, locale } = useViewer();
  const nodes = useMemo(() => {
    const all: JsonNode[] = [];
    walkTree(
      call.root,
      (node) => all.push(node),
      (node) => (shapes.fields.masks(node) ? [] : node.children),
    );
    return all;
  }, [call, shapes]);
  const sequence = listSequence(nodes.length, (at) =>
    nodes[at]?.children.length ? 2 : countLines(nodes[at]?.text ?? "", columns, TOKEN_ROOM),
  );
  const isWhole = sequence.seek(0, SCREEN) === nodes.length;
  return (
    <>
      {!call.exact && <div className="sbk-notes">{locale.messages.rebuiltJson}</div>}
      <pre className="sbk-json">
        <Folded
          as="span"
          sequence={sequence}
          opening={[{ from: 0, to: isWhole ? nodes.length : sequence.seek(0, FIRST_LINES) }]}
          owner={call}
          describe={({ from, to }) => locale.messages.folded(to - from, 0)}
        >
          {({ from, to }) =>
            nodes.slice(from, to).map((node, at) => <Line key={from + at} node={node} />)
          }
        </Folded>
      </pre>
    </>
  );
}
