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

type Counts<T> = ReadonlyMap<T, number>;
type Identities = readonly (string | undefined)[];
type OddRow = [row: number, shared: number];

function countEach<T>(traits: readonly T[]): Counts<T> {
  const counts = new Map<T, number>();
  let run = 0;
  // Run by run, since most traits are the same all the way down a column.
  traits.forEach((trait, row) => {
    run++;
    if (row + 1 < traits.length && trait === traits[row + 1]) return;
    counts.set(trait, (counts.get(trait) ?? 0) + run);
    run = 0;
  });
  return counts;
}

/** A BigInt where a number would be rounded. The two compare exactly. */
function magnitudeOf({ text }: JsonNode): number | bigint {
  return /^-?\d{16,400}$/.test(text) ? BigInt(text) : Number(text);
}

function findOutliers(cells: Cells): boolean[] {
  const numbers = cells.map((cell) => (cell?.type === "number" ? Number(cell.text) : NaN));
  const sorted = new Float64Array(numbers.filter((number) => !Number.isNaN(number))).toSorted();
  const tenth = Math.ceil(sorted.length / 10);
  const [low = NaN, high = NaN] = [sorted[tenth], sorted.at(-1 - tenth)];
  const margin = OUTLIER_SPANS * (high - low);
  return numbers.map((number) => number < low - margin || number > high + margin);
}

function summarize(present: JsonNode[], values: Counts<string | undefined>): ColumnNote {
  for (const [identity, rows] of values) {
    const value =
      rows > present.length / 2 && present.find((cell) => identityOf(cell) === identity);
    if (value) return { kind: "usual", value, rows };
  }
  if (present.every(({ type, text }) => type === "number" && Number.isFinite(Number(text)))) {
    const numbers = present.map((cell) => ({ cell, magnitude: magnitudeOf(cell) }));
    const least = numbers.reduce((a, b) => (b.magnitude < a.magnitude ? b : a)).cell;
    const most = numbers.reduce((a, b) => (b.magnitude > a.magnitude ? b : a)).cell;
    return { kind: "range", least, most };
  }
  return { kind: "varied", values: values.size - (values.has(undefined) ? 1 : 0) };
}

/** For each row with a rare trait, how many rows share it. */
function findRare<T>(traits: readonly T[], counts = countEach(traits), fewest = 1): OddRow[] {
  const isRare = (count: number) => count <= Math.max(fewest, traits.length * RARE);
  let total = 0;
  for (const count of counts.values()) if (isRare(count)) total += count;
  if (total === 0 || total > Math.max(fewest, traits.length * FEW)) return [];
  const odd: OddRow[] = [];
  traits.forEach((trait, row) => {
    const shared = counts.get(trait) ?? 0;
    if (isRare(shared)) odd.push([row, shared]);
  });
  return odd;
}

/** Among strings that nearly all differ, one that is repeated; among addresses, another host. */
function findOddStrings(
  cells: Cells,
  values: Identities,
  counts: Counts<string | undefined>,
): OddRow[] {
  const strings = cells.map((cell) => (cell?.type === "string" ? cell.content : undefined));
  const hosts = findRare(strings.map((string) => string && HOST.exec(string)?.[1]));
  if (counts.size === cells.length) return hosts;
  const repeats = values.map((value, row) => !!strings[row] && counts.get(value) !== 1 && value);
  return findRare(repeats, undefined, 2).concat(hosts);
}

/** A column's note and its odd rows. Of a secret column, only which rows lack it. */
export function readColumn(cells: Cells, isSecret: boolean): { note: ColumnNote; odd: OddRow[] } {
  if (isSecret) return { note: { kind: "secret" }, odd: findRare(cells.map(Boolean)) };
  const types = cells.map((cell) => cell?.type);
  const values = cells.map((cell) => cell && identityOf(cell));
  const counts = countEach(values);
  const odd = [
    findRare(types),
    findRare(values, counts),
    types.includes("number") ? findRare(findOutliers(cells)) : [],
    types.includes("string") ? findOddStrings(cells, values, counts) : [],
  ].flat();
  const present = cells.filter((cell) => cell !== undefined);
  return { note: summarize(present, counts), odd };
}
