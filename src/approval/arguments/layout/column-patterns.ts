// What is usual in a table's column, and which rows are not. It finds what stands out, and nothing
// more: a row that is not listed has not been checked.
import type { JsonNode } from "../../../protocol/json-tree.js";
import { identityOf } from "./simple-values.js";

/** A column's cells by row. A row that lacks its key has none. */
export type Cells = readonly (JsonNode | undefined)[];

/** What a column holds, in a few words. */
export type ColumnNote =
  | { kind: "usual"; value: JsonNode; rows: number }
  | { kind: "range"; least: JsonNode; most: JsonNode }
  | { kind: "varied"; values: number }
  | { kind: "secret" };

/** A trait is rare in up to this share of the rows, as long as few rows have a rare one. */
const RARE = 0.05;
const FEW = 0.15;
/** A number is an outlier this many times further out than the middle eight tenths are wide. */
const OUTLIER_SPANS = 3;
const HOST = /^(?:[^@\s]{1,64}@|https?:\/\/)([^/\s@]{1,253})/;

function countEach<T>(traits: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const trait of traits) counts.set(trait, (counts.get(trait) ?? 0) + 1);
  return counts;
}

/** A BigInt where a number would be rounded. The two compare exactly. */
function magnitudeOf({ text }: JsonNode): number | bigint {
  return /^-?\d{16,400}$/.test(text) ? BigInt(text) : Number(text);
}

function findOutliers(cells: Cells): boolean[] {
  const numbers = cells.map((cell) => (cell?.type === "number" ? Number(cell.text) : NaN));
  const sorted = Float64Array.from(numbers.filter((number) => !Number.isNaN(number))).toSorted();
  const tenth = Math.ceil(sorted.length / 10);
  const [low = NaN, high = NaN] = [sorted[tenth], sorted.at(-1 - tenth)];
  const margin = OUTLIER_SPANS * (high - low);
  return numbers.map((number) => number < low - margin || number > high + margin);
}

function summarize(present: JsonNode[], values: Map<string | undefined, number>): ColumnNote {
  const usual = [...values].find(
    ([value, rows]) => value !== undefined && rows > present.length / 2,
  );
  const value = usual && present.find((cell) => identityOf(cell) === usual[0]);
  if (value) return { kind: "usual", value, rows: usual[1] };

  if (present.every(({ type, text }) => type === "number" && Number.isFinite(Number(text)))) {
    const numbers = present.map((cell) => ({ cell, magnitude: magnitudeOf(cell) }));
    const least = numbers.reduce((a, b) => (b.magnitude < a.magnitude ? b : a)).cell;
    const most = numbers.reduce((a, b) => (b.magnitude > a.magnitude ? b : a)).cell;
    return { kind: "range", least, most };
  }
  return { kind: "varied", values: values.size - (values.has(undefined) ? 1 : 0) };
}

/** For each row with a rare trait, how many rows share it. */
function findRare<T>(
  traits: readonly T[],
  counts = countEach(traits),
  fewest = 1,
): [row: number, shared: number][] {
  const isRare = (count: number) => count <= Math.max(fewest, traits.length * RARE);
  const total = [...counts.values()].filter(isRare).reduce((sum, count) => sum + count, 0);
  if (total === 0 || total > Math.max(fewest, traits.length * FEW)) return [];
  return traits.flatMap((trait, row) => {
    const shared = counts.get(trait) ?? 0;
    return isRare(shared) ? [[row, shared]] : [];
  });
}

/** A column's note and its odd rows. Of a secret column, only which rows lack it. */
export function readColumn(cells: Cells, isSecret: boolean) {
  if (isSecret) {
    return { note: { kind: "secret" } as const, odd: findRare(cells.map(Boolean)) };
  }
  const values = cells.map((cell) => cell && identityOf(cell));
  const counts = countEach(values);
  const strings = cells.map((cell) => (cell?.type === "string" ? cell.content : undefined));
  const repeats = values.map((value, row) => !!strings[row] && counts.get(value) !== 1 && value);
  const odd = [
    findRare(cells.map((cell) => cell?.type)),
    findRare(values, counts),
    findRare(findOutliers(cells)),
    // Among strings that nearly all differ, one that is repeated; among addresses, another host.
    findRare(repeats, undefined, 2),
    findRare(strings.map((string) => string && HOST.exec(string)?.[1])),
  ].flat();
  return {
    note: summarize(
      cells.filter((cell) => cell !== undefined),
      counts,
    ),
    odd,
  };
}
