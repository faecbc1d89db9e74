// What shows of each value at first, given its `room` in lines. Each large value folds by itself,
// so that none pushes another out of view.
import { listSequence } from "../../../ui/fold/sequence.js";
import { indexesOf, mergeRanges, type Range } from "../../../ui/range.js";
import {
  diffRowHeight,
  entryHeight,
  GAP,
  heightOf,
  sumUpTo,
  tableRowHeight,
  type Layout,
} from "./heights.js";
import type { DiffRow } from "./object-diff.js";
import type { MembersShape, Shape, TableShape } from "./shapes.js";

/** The room for a whole call: about a screen. */
export const SCREEN = 36;
/** The room for a value in a cell. */
export const CELL_ROOM = 4;
/** The room for a value that a person has unfolded their way to. */
export const UNFOLDED_ROOM = 20;

const MOST_TOP_KEYS = 30;
/** Of an object with too many keys, the first few show and the last few. */
const [FIRST_KEYS, LAST_KEYS] = [10, 2];
/** A longer table is folded even if it fits, since its odd rows and notes say more than its length. */
const LONGEST_WHOLE_TABLE = 20;
const [FIRST_ROWS, MOST_ODD_ROWS] = [3, 5];

/** In less room than this, a value is no use and is folded whole. */
const LEAST_ROOM: Partial<Record<Shape["kind"], number>> = {
  json: 3,
  members: 3,
  table: 5,
  textDiff: 4,
  objectDiff: 4,
};

export function isFoldedWhole(layout: Layout, shape: Shape, room: number): boolean {
  return (
    room < (LEAST_ROOM[shape.kind] ?? -Infinity) && heightOf(layout, shape, room + 1) > room + 1
  );
}

/** The most that each can have, if those that need less take only what they need. */
function shareOf(room: number, heights: readonly number[]): number {
  let left = room;
  for (const [index, height] of heights.toSorted((a, b) => a - b).entries()) {
    const share = left / (heights.length - index);
    if (height > share) return share;
    left -= height;
  }
  return room;
}

const rowsAt = (rows: number[]): Range[] => rows.map((row) => ({ from: row, to: row + 1 }));

export function openMembers(layout: Layout, shape: MembersShape, room: number) {
  const { entries, node } = shape;
  const heightAt = (index: number, most: number) => {
    const first = entries[index];
    return first
      ? Math.min(most, entryHeight(layout, layout.shapes.entryOf(shape, first), most))
      : 0;
  };
  const { length } = entries;
  const sequence = listSequence(length, (index) => heightAt(index, UNFOLDED_ROOM));

  // An array shows its first items whole, and an object a little of every key.
  let opening: Range[] = [{ from: 0, to: length }];
  if (node.type === "array" && heightOf(layout, shape, room) > room) {
    opening = [{ from: 0, to: Math.max(1, sequence.seek(0, Math.min(room, UNFOLDED_ROOM)) - 1) }];
  } else if (length > (node.parent ? Math.max(room, LAST_KEYS + 2) : MOST_TOP_KEYS)) {
    const to = Math.max(1, Math.min(FIRST_KEYS, Math.floor(room) - LAST_KEYS - 1));
    opening = [
      { from: 0, to },
      { from: length - LAST_KEYS, to: length },
    ];
  }
  const heights = opening.flatMap(indexesOf).map((index) => heightAt(index, room + 1));
  // An entry's key takes a line of its share.
  const valueRoom = shareOf(room, heights) - 1 - GAP;
  return { sequence, opening, valueRoom };
}

export function openTable(layout: Layout, table: TableShape, room: number) {
  const { length } = table.node.children;
  const sequence = listSequence(length, (row) => tableRowHeight(layout, table, row));
  if (length <= LONGEST_WHOLE_TABLE && heightOf(layout, table, room + 2) <= room + 2) {
    return { sequence, opening: [{ from: 0, to: length }], oddRowsLeft: 0 };
  }
  const rowHeight = tableRowHeight(layout, table, 0);
  // Each odd row has a fold beside it.
  const odd = table.oddRows.slice(0, Math.max(1, Math.min(MOST_ODD_ROWS, room / (rowHeight + 1))));
  const left = room - odd.length * (rowHeight + 1);
  const to = Math.max(1, Math.min(FIRST_ROWS, length, Math.floor(left / rowHeight) - 2));
  const oddRowsLeft = table.oddRows.slice(odd.length).filter((row) => row >= to).length;
  return { sequence, opening: mergeRanges([{ from: 0, to }, ...rowsAt(odd)]), oddRowsLeft };
}

export function openObjectDiff(layout: Layout, rows: readonly DiffRow[], room: number) {
  const heightOfRow = (row: DiffRow | undefined) => (row ? diffRowHeight(layout, row) : 0);
  const sequence = listSequence(rows.length, (index) => heightOfRow(rows[index]));
  const most = Math.min(room, UNFOLDED_ROOM);
  if (sumUpTo(rows, most, heightOfRow) <= most) {
    return { sequence, opening: [{ from: 0, to: rows.length }] };
  }
  const changed = rows.flatMap(({ isChanged }, index) => (isChanged ? index : []));
  const fitting = listSequence(changed.length, (at) => heightOfRow(rows[changed[at] ?? 0]) + 1);
  return { sequence, opening: mergeRanges(rowsAt(changed.slice(0, fitting.seek(0, room))), 1) };
}
