import { Fragment, type ReactNode } from "react";
import type { JsonNode } from "../../../protocol/json-tree.js";
import { Button } from "../../../ui/button.js";
import { Folded } from "../../../ui/fold/folded.js";
import { listSequence } from "../../../ui/fold/sequence.js";
import { rememberedState } from "../../../ui/use-remembered.js";
import { isFoldedWhole, UNFOLDED_ROOM } from "../layout/openings.js";
import type { DiffShape, Shape } from "../layout/shapes.js";
import { AppView } from "./app-view.js";
import { childFound, useViewer, type DrawValue } from "./context.js";
import { Diff } from "./diff.js";
import { Members } from "./members.js";
import { Scalar } from "./scalar.js";
import { Secret } from "./secret.js";
import { Table } from "./table.js";

const ONE_PART = /* @__PURE__ */ listSequence(1, () => 1);
const useIsShownAsText = /* @__PURE__ */ rememberedState(false);

const drawValue: DrawValue = (node, room) => <Value {...{ node, room }} />;
const drawDiff = (shape: DiffShape, room: number) => <Fitted {...{ shape, room }} />;

function ShortList({ node }: { node: JsonNode }) {
  return (
    <span className="sbk-short-list">
      <span className="sbk-faint">[</span>
      {node.children.map((item) => (
        <Fragment key={item.index}>
          {item.index > 0 && <span className="sbk-faint">, </span>}
          <Scalar node={item} room={UNFOLDED_ROOM} />
        </Fragment>
      ))}
      <span className="sbk-faint">]</span>
    </span>
  );
}

/** A string that has JSON inside it: laid out like the rest, or as the string that it is. */
function JsonInString({ node, inside, room }: { node: JsonNode; inside: JsonNode; room: number }) {
  const viewer = useViewer();
  const { messages } = viewer.locale;
  const [prefersText, setPrefersText] = useIsShownAsText(node);
  const isText = prefersText && !childFound(viewer, node);
  const text = <Scalar {...{ node, room }} />;
  return (
    <>
      <span className="sbk-caption">
        <bdi>{messages.jsonInString}</bdi>
        <Button look="inlineLink" onClick={() => setPrefersText(!isText)}>
          {isText ? messages.showAsJson : messages.showAsText}
        </Button>
      </span>
      <div className="sbk-embedded">
        {!isText ? (
          <Fitted shape={viewer.shapes.of(inside)} room={room} />
        ) : viewer.shapes.fields.masks(node) ? (
          <Secret node={node}>{text}</Secret>
        ) : (
          text
        )}
      </div>
    </>
  );
}

export function drawShape(shape: Shape, room: number): ReactNode {
  switch (shape.kind) {
    case "literal":
    case "text":
      return <Scalar node={shape.node} room={room} />;
    case "list":
      return <ShortList node={shape.node} />;
    case "json":
      return <JsonInString {...shape} room={room} />;
    case "table":
      return <Table {...{ shape, room, drawValue }} />;
    case "members":
      return <Members {...{ shape, room, drawValue, drawDiff }} />;
    case "textDiff":
    case "objectDiff":
      return <Diff {...{ shape, room, drawValue }} />;
  }
}

/** A shape in its room or, with too little room to be of use, behind one fold. */
function Fitted({ shape, room }: { shape: Shape; room: number }) {
  const viewer = useViewer();
  if (!isFoldedWhole(viewer, shape, room)) return drawShape(shape, room);
  const { folded, changeNotShown } = viewer.locale.messages;
  const nodes = "node" in shape ? [shape.node] : [shape.before, shape.after];
  const isFound = nodes.some((node) => viewer.found?.lineage.includes(node));
  return (
    <Folded
      as="div"
      sequence={ONE_PART}
      opening={isFound ? [{ from: 0, to: 1 }] : []}
      owner={shape}
      describe={() =>
        "node" in shape
          ? folded(shape.kind === "json" ? 0 : shape.node.leafCount, shape.node.content.length)
          : changeNotShown
      }
    >
      {() => drawShape(shape, UNFOLDED_ROOM)}
    </Folded>
  );
}

/** Any value, by its shape, in about `room` lines. */
function Value({ node, room }: { node: JsonNode; room: number }) {
  const { shapes, locale } = useViewer();
  const shape = shapes.of(node);
  const { items, fields, rows } = locale.messages;
  const count =
    node.type === "object"
      ? fields
      : shape.kind === "table" && shape.columns.length > 1
        ? rows
        : items;
  const value = (
    <>
      <AppView node={node} />
      {(shape.kind === "members" || shape.kind === "table") && (
        <span className="sbk-size">{count(node.children.length)}</span>
      )}
      <Fitted {...{ shape, room }} />
    </>
  );
  return shapes.fields.isSecret(node) ? <Secret node={node}>{value}</Secret> : value;
}
