// Heights are estimates, in lines of text. Each stops counting once it is past `most`, so measuring
// a value takes no longer than drawing a screen of it would.
import type { JsonNode } from "../../../protocol/json-tree.js";
import { countLines, widthOf } from "../../../ui/text/lines.js";
import type { DiffRow } from "./object-diff.js";
import type { Entry, Shape, Shapes, TableShape } from "./shapes.js";
import { isOneLiner } from "./simple-values.js";
import { openDiff } from "./text-diff.js";

/** What the layout of one call goes by. */
export interface Layout {
  shapes: Shapes;
  /** How many characters fit on a line. */
  columns: number;
}

/** The space between two rows. */
export const GAP = 0.25;
const CELL_PADDING = 2;
/** A row that is this many times wider than the card is stacked, with a key on each cell. */
const STACKS_AT = 1.3;

export function sumUpTo<T>(
  items: readonly T[],
  most: number,
  heightOf: (item: T, left: number) => number,
) {
  let total = 0;
  for (const item of items) {
    if (total > most) break;
    total += heightOf(item, most - total);
  }
  return total;
}

function nameWidth(path: readonly JsonNode[]): number {
  return path.reduce((width, { key = "0" }) => width + Math.min(key.length, 128) + 2, 0);
}

function cellWidth(cell: JsonNode | undefined): number {
  return cell ? widthOf(cell.content.slice(0, 200)) + (cell.type === "string" ? 2 : 0) : 0;
}

function rowWidth({ columns }: TableShape, row: number): number {
  return sumUpTo(columns, Infinity, ({ cells }) => cellWidth(cells[row]) + CELL_PADDING);
}

/** Whether a table's cells would be squeezed so narrow that most of their words would be cut. */
export function isTooWide({ columns }: Layout, table: TableShape): boolean {
  return table.columns.length > 1 && rowWidth(table, 0) > STACKS_AT * columns;
}

export function tableRowHeight(layout: Layout, table: TableShape, row: number): number {
  const keys = isTooWide(layout, table)
    ? sumUpTo(table.columns, Infinity, ({ path }) => nameWidth(path))
    : 0;
  return Math.ceil((rowWidth(table, row) + keys) / layout.columns) + GAP;
}

export function diffRowHeight({ columns }: Layout, { path, before, after }: DiffRow): number {
  return Math.ceil((nameWidth(path) + cellWidth(before) + cellWidth(after)) / columns) + GAP;
}

export function entryHeight(layout: Layout, entry: Entry, most: number): number {
  if (entry.diff) return heightOf(layout, entry.diff, most) + GAP;
  const { path, node } = entry;
  if (layout.shapes.fields.isSecret(node)) return 1 + GAP;
  const shape = layout.shapes.of(node);
  const isInline = shape.kind === "list" || isOneLiner(node);
  const keyLines = nameWidth(path) / layout.columns;
  return isInline
    ? Math.ceil(keyLines + cellWidth(node) / layout.columns) + GAP
    : Math.ceil(keyLines) + heightOf(layout, shape, most - 1) + GAP;
}

/** How tall a value would be with nothing folded, but for what a diff has left unchanged. */
export function heightOf(layout: Layout, shape: Shape, most: number): number {
  const { shapes, columns } = layout;
  switch (shape.kind) {
    case "literal":
    case "text":
    case "list":
      return countLines(shape.node.content, columns, most);
    case "json":
      return heightOf(layout, shapes.of(shape.inside), most);
    case "members":
      return sumUpTo(shape.entries, most, (first, left) =>
        entryHeight(layout, shapes.entryOf(shape, first), left),
      );
    case "table":
      return (
        1 + sumUpTo(shape.node.children, most, ({ index }) => tableRowHeight(layout, shape, index))
      );
    case "objectDiff":
      return 1 + sumUpTo(shape.rows, most, (row) => diffRowHeight(layout, row));
    case "textDiff": {
      const shown = openDiff(shape.diff, columns, most + 1);
      const { text } = shape.diff;
      return (
        2 +
        sumUpTo(shown, most, ({ from, to }) => 1 + countLines(text.slice(from, to), columns, most))
      );
    }
  }
}
