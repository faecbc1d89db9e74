import type { JsonNode } from "../../../protocol/json-tree.js";
import type { Fields } from "../../tools/fields.js";
import { readColumn, type Cells, type ColumnNote } from "./column-patterns.js";
import { findPairs } from "./pairs.js";
import { canLineUp, isOneLiner, isShortList } from "./simple-values.js";

const MOST_COLUMNS = 24;
/** How far into a record's own objects its columns go, as in `address › city`. */
const DEEPEST_COLUMN = 3;
/** The share of cells that may be long texts or nested arrays. */
const MOST_COMPLEX = 0.1;
/** Fewer rows than this have no pattern to break. */
export const FEWEST_FOR_PATTERNS = 8;

export interface Column {
  /** The way down from a row to its cell, in the first row that has one. A list of plain values has none. */
  path: JsonNode[];
  cells: Cells;
  note: ColumnNote;
  /** How many rows lack it. */
  missing: number;
  oddRows: ReadonlySet<number>;
}

export interface Table {
  columns: Column[];
  /** The rows that break a column's pattern, the rarest first. */
  oddRows: number[];
}

type CellsByPath = Map<string, { path: JsonNode[]; cells: (JsonNode | undefined)[] }>;

/** Undefined if the rows have too many different keys, or one of them repeats a key. */
function collectCells(rows: readonly JsonNode[], fields: Fields): CellsByPath | undefined {
  const columns: CellsByPath = new Map();

  function add(node: JsonNode, row: JsonNode, id: string, depth: number): boolean {
    const isOpened =
      node.children.length > 0 &&
      !fields.has(node) &&
      (node === row || (node.type === "object" && depth < DEEPEST_COLUMN));
    if (isOpened) {
      return (
        canLineUp(node) &&
        node.children.every((child) =>
          add(child, row, `${id}${child.keyText ?? child.index}`, depth + 1),
        )
      );
    }
    let column = columns.get(id);
    if (!column) {
      column = { path: depth ? node.lineage.slice(-depth) : [], cells: rows.map(() => undefined) };
      columns.set(id, column);
    }
    column.cells[row.index] = node;
    return columns.size <= MOST_COLUMNS;
  }

  return rows.every((row) => add(row, row, "", 0)) ? columns : undefined;
}

/** An array as a table, if its items are alike enough to read better as one. */
export function tabulate({ children: rows }: JsonNode, fields: Fields): Table | undefined {
  const [first] = rows;
  if (!first || rows.length < 2 || findPairs(first, fields).length > 0) return undefined;
  const found = [...(collectCells(rows, fields)?.values() ?? [])].map(({ path, cells }) => ({
    path,
    cells,
    present: cells.filter((cell) => cell !== undefined),
  }));

  const countCells = (test: (cell: JsonNode) => boolean) =>
    found.reduce((count, { present }) => count + present.filter(test).length, 0);
  const filled = found.reduce((count, { present }) => count + present.length, 0);
  const isTable =
    found.some(({ present }) => present.length > rows.length / 2) &&
    filled >= (found.length * rows.length) / 4 &&
    countCells((cell) => !isOneLiner(cell) && !isShortList(cell, fields)) <= filled * MOST_COMPLEX;
  if (!isTable) return undefined;

  const rarity = new Map<number, number>();
  const columns = found.map(({ path, cells, present }): Column => {
    const { note, odd } = readColumn(
      cells,
      present.some((cell) => fields.conceals(cell)),
    );
    const oddRows = rows.length >= FEWEST_FOR_PATTERNS ? odd : [];
    for (const [row, shared] of oddRows)
      rarity.set(row, Math.min(shared, rarity.get(row) ?? shared));
    const missing = rows.length - present.length;
    return { path, cells, note, missing, oddRows: new Set(oddRows.map(([row]) => row)) };
  });
  const oddRows = [...rarity].toSorted(([a, x], [b, y]) => x - y || a - b).map(([row]) => row);
  return { columns, oddRows };
}
