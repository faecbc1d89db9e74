import type { ReactNode } from "react";
import { countLeaves, type JsonNode } from "../../../protocol/json-tree.js";
import { Folded } from "../../../ui/fold/folded.js";
import { openMembers, UNFOLDED_ROOM } from "../layout/openings.js";
import { entryHolding, type DiffShape, type MembersShape } from "../layout/shapes.js";
import { isOneLiner } from "../layout/simple-values.js";
import { childFound, fieldOf, useViewer, type DrawValue } from "./context.js";
import { LabelledPath, Path } from "./path.js";

interface MembersProps {
  shape: MembersShape;
  room: number;
  drawValue: DrawValue;
  drawDiff: (diff: DiffShape, room: number) => ReactNode;
}

/** One key and its value. The space between them is for copied text, and for a page with no CSS. */
function Row({ path, node, children }: { path: JsonNode[]; node: JsonNode; children: ReactNode }) {
  const viewer = useViewer();
  const { kind } = viewer.shapes.of(node);
  const isInline = kind === "list" || isOneLiner(node) || viewer.shapes.fields.isSecret(node);
  const isItem = kind === "members" && node.key === undefined && path.length === 1;
  // Beside a short value, the real key goes after it, and leaves the label to be read first.
  const label = isInline && fieldOf(viewer, node).label;
  return (
    <li className="sbk-row" data-layout={isInline ? "inline" : isItem ? "item" : "block"}>
      <span className="sbk-key">
        {label ? <span className="sbk-label">{label}</span> : <LabelledPath nodes={path} />}
      </span>{" "}
      <div className="sbk-value">
        {children}
        {label && (
          <span className="sbk-real">
            <Path nodes={path} />
          </span>
        )}
      </div>
    </li>
  );
}

/** An object's keys or an array's items, one to a row. */
export function Members({ shape, room, drawValue, drawDiff }: MembersProps) {
  const viewer = useViewer();
  const { node, entries, diffs } = shape;
  const { sequence, opening, valueRoom } = openMembers(viewer, shape, room);
  const found = childFound(viewer, node);
  const pinned = found && entries.indexOf(entryHolding(diffs, found));

  const drawEntry = (first: JsonNode, index: number) => {
    const entry = viewer.shapes.entryOf(shape, first);
    const wasShown = opening.some(({ from, to }) => from <= index && index < to);
    const ownRoom = wasShown ? valueRoom : UNFOLDED_ROOM;
    return entry.diff ? (
      <li key={index} className="sbk-row" data-layout="diff">
        {drawDiff(entry.diff, ownRoom)}
      </li>
    ) : (
      <Row key={index} {...entry}>
        {drawValue(entry.node, ownRoom)}
      </Row>
    );
  };
  return (
    <div className="sbk-rows" data-type={node.type}>
      <Folded
        as="ul"
        {...{ sequence, opening }}
        owner={node}
        pinned={pinned === undefined ? undefined : { from: pinned, to: pinned + 1 }}
        describe={({ from, to }) =>
          viewer.locale.messages.folded(countLeaves(entries.slice(from, to)), 0)
        }
      >
        {({ from, to }) => entries.slice(from, to).map((first, at) => drawEntry(first, from + at))}
      </Folded>
    </div>
  );
}
