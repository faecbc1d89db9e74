import { Folded } from "../../../ui/fold/folded.js";
import { Icon } from "../../../ui/icon.js";
import { indexesOf } from "../../../ui/range.js";
import { isTooWide } from "../layout/heights.js";
import { CELL_ROOM, openTable } from "../layout/openings.js";
import type { TableShape } from "../layout/shapes.js";
import { FEWEST_FOR_PATTERNS } from "../layout/table.js";
import { childFound, fieldOf, useViewer, type DrawValue } from "./context.js";
import { LabelledPath } from "./path.js";
import { Missing, TableFrame, type DrawHeading } from "./table-frame.js";
import { TableNotes } from "./table-notes.js";

/** An array whose items are alike. Rows that break a column's pattern show even while it is folded. */
export function Table({
  shape,
  room,
  drawValue,
}: {
  shape: TableShape;
  room: number;
  drawValue: DrawValue;
}) {
  const viewer = useViewer();
  const { messages } = viewer.locale;
  const { node, columns } = shape;
  const { sequence, opening, oddRowsLeft } = openTable(viewer, shape, room);
  const found = childFound(viewer, node)?.index;
  const headings = columns.map(({ path, cells }, at) => (
    <LabelledPath key={at} nodes={path} of={cells.find(Boolean)} />
  ));

  const drawRow = (row: number, drawHeading: DrawHeading) => {
    const isOdd = columns.some(({ oddRows }) => oddRows.has(row));
    return (
      <tr
        key={row}
        className="sbk-table-row"
        data-odd={isOdd || undefined}
        data-found={row === found || undefined}
      >
        <th className="sbk-cell sbk-index" scope="row">
          {row}
          {isOdd && <Icon name="warning" label={messages.oddRow} />}
        </th>
        {columns.map(({ cells: { [row]: cell }, oddRows }, at) => (
          <td key={at} className="sbk-cell" data-odd={oddRows.has(row) || undefined}>
            {drawHeading(at)}
            {cell ? drawValue(cell, CELL_ROOM) : <Missing />}
          </td>
        ))}
      </tr>
    );
  };
  const hasHeadings = columns.some(
    ({ path, cells: [first] }) => path.length > 0 || (first && fieldOf(viewer, first).label),
  );
  const hasNotes = sequence.length >= FEWEST_FOR_PATTERNS || opening[0]?.to !== sequence.length;
  return (
    <>
      <TableFrame
        isTooWide={isTooWide(viewer, shape)}
        headings={hasHeadings ? headings : undefined}
      >
        {(drawHeading) => (
          <Folded
            as="tbody"
            {...{ sequence, opening }}
            colSpan={columns.length + 1}
            owner={node}
            pinned={found === undefined ? undefined : { from: found, to: found + 1 }}
            describe={({ from, to }) => messages.rowsNotShown(to - from)}
          >
            {(range) => indexesOf(range).map((row) => drawRow(row, drawHeading))}
          </Folded>
        )}
      </TableFrame>
      {hasNotes && <TableNotes {...{ columns, oddRowsLeft }} />}
    </>
  );
}
