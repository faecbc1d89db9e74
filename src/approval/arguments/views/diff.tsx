import { Folded } from "../../../ui/fold/folded.js";
import type { Range } from "../../../ui/range.js";
import type { DiffRow } from "../layout/object-diff.js";
import { CELL_ROOM, openObjectDiff } from "../layout/openings.js";
import type { DiffShape } from "../layout/shapes.js";
import { useViewer, type DrawValue } from "./context.js";
import { LabelledPath } from "./path.js";
import { Missing, TableFrame, type DrawHeading } from "./table-frame.js";
import { DiffSide, TextDiffLines } from "./text-diff.js";

interface DiffProps<Kind = DiffShape["kind"]> {
  shape: DiffShape & { kind: Kind };
  room: number;
  drawValue: DrawValue;
}

interface CellsProps {
  row: DiffRow;
  drawValue: DrawValue;
  drawHeading: DrawHeading;
}

function Cells({ row, drawValue, drawHeading }: CellsProps) {
  const { before, after, diff, isChanged } = row;
  if (before && after && diff) {
    return (
      <td className="sbk-cell" colSpan={2}>
        <TextDiffLines {...{ before, after, diff }} room={2 * CELL_ROOM} />
      </td>
    );
  }
  return (["removed", "added"] as const).map((change, column) => {
    const node = change === "removed" ? before : after;
    const value = node ? drawValue(node, CELL_ROOM) : <Missing />;
    const isSide = isChanged && node !== undefined;
    return (
      <td key={change} className="sbk-cell" data-change={isSide ? change : undefined}>
        {drawHeading(column)}
        {isSide ? <DiffSide change={change}>{value}</DiffSide> : value}
      </td>
    );
  });
}

function ObjectDiff({ shape, room, drawValue }: DiffProps<"objectDiff">) {
  const viewer = useViewer();
  const { before, after, rows } = shape;
  const { sequence, opening } = openObjectDiff(viewer, rows, room);
  const { node, lineage = [] } = viewer.found ?? {};
  // What Find is on is inside a row's value, or is a key on the way down to one.
  const found = rows.findIndex((row) =>
    [row.before, row.after].some(
      (side) =>
        side &&
        node &&
        (lineage.includes(side) || side.lineage.slice(-row.path.length).includes(node)),
    ),
  );
  const describe = ({ from, to }: Range) =>
    viewer.locale.messages.fieldsNotShown(
      to - from,
      rows.slice(from, to).filter(({ isChanged }) => isChanged).length,
    );
  return (
    <TableFrame
      headings={[before, after].map((side) => (
        <LabelledPath key={side.index} nodes={[side]} />
      ))}
    >
      {(drawHeading) => (
        <Folded
          as="tbody"
          {...{ sequence, opening, describe }}
          colSpan={3}
          owner={after}
          pinned={found < 0 ? undefined : { from: found, to: found + 1 }}
        >
          {({ from, to }) =>
            rows.slice(from, to).map((row, at) => (
              <tr
                key={from + at}
                className="sbk-table-row"
                data-found={from + at === found || undefined}
              >
                <th className="sbk-cell sbk-key" scope="row">
                  <LabelledPath nodes={row.path} />
                </th>
                <Cells {...{ row, drawValue, drawHeading }} />
              </tr>
            ))
          }
        </Folded>
      )}
    </TableFrame>
  );
}

/** An old value and a new one, under both of their real keys. */
export function Diff({ shape, ...props }: DiffProps) {
  const { messages } = useViewer().locale;
  const isChanged =
    shape.kind === "textDiff"
      ? shape.before.content !== shape.after.content
      : shape.rows.some((row) => row.isChanged);
  return (
    <>
      {shape.kind === "textDiff" ? (
        <>
          <div className="sbk-legend">
            <span className="sbk-key">
              - <LabelledPath nodes={[shape.before]} />
            </span>{" "}
            <span className="sbk-key">
              + <LabelledPath nodes={[shape.after]} />
            </span>
          </div>
          <TextDiffLines {...shape} room={props.room} />
        </>
      ) : (
        <ObjectDiff shape={shape} {...props} />
      )}
      {!isChanged && <div className="sbk-notes">{messages.noChange}</div>}
    </>
  );
}
