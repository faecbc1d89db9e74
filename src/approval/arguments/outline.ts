import { closes, nextToken, opens, tokenEnd } from "../../protocol/json-text.js";

const MAX_DEPTH = 200;

/**
 * Every value of a JSON object's text, in order, one to a row. It is kept in columns of numbers,
 * because a million small objects would take longer to make than the text takes to read.
 */
export interface Outline {
  text: string;
  /** Where the key starts, or in an array the value. */
  starts: number[];
  /** The row of the array or object that holds it, or -1 at the top. */
  parents: number[];
  /** Its place in an array, or -1 in an object. */
  indexes: number[];
  /** How many values an array or an object holds. */
  sizes: number[];
}

/** Reads the text in one pass. Undefined if it is too deep. */
export function outline(text: string): Outline | undefined {
  const rows: Outline = { text, starts: [], parents: [], indexes: [], sizes: [] };
  let inside = { row: -1, size: 0, isObject: true };
  const outer: (typeof inside)[] = [];

  for (let end = nextToken(text, 0) + 1; ;) {
    const start = nextToken(text, end);
    if (closes(text.charCodeAt(start))) {
      const above = outer.pop();
      if (!above) return rows;
      rows.sizes[inside.row] = inside.size;
      inside = above;
      end = start + 1;
      continue;
    }

    const row = rows.starts.push(start) - 1;
    rows.parents.push(inside.row);
    rows.indexes.push(inside.isObject ? -1 : inside.size);
    rows.sizes.push(0);
    inside.size++;

    const valueStart = inside.isObject ? nextToken(text, tokenEnd(text, start)) : start;
    end = tokenEnd(text, valueStart);
    if (opens(text.charCodeAt(valueStart))) {
      if (outer.push(inside) >= MAX_DEPTH) return undefined;
      inside = { row, size: 0, isObject: text[valueStart] === "{" };
    }
  }
}

/** One key or index with its value, as offsets into the text. */
export type Row = ReturnType<typeof rowAt>;

export function rowAt({ text, starts, parents, indexes, sizes }: Outline, row: number) {
  const [start = 0, index = 0, size = 0] = [starts[row], indexes[row], sizes[row]];
  const keyEnd = index < 0 ? tokenEnd(text, start) : start;
  const valueStart = nextToken(text, keyEnd);
  let depth = 0;
  for (let above = parents[row] ?? -1; above >= 0; above = parents[above] ?? -1) depth++;
  // An array or an object ends, as a row, after its opening bracket.
  return { depth, index, size, start, keyEnd, valueStart, end: tokenEnd(text, valueStart) };
}
