import type { JsonNode } from "../../../protocol/json-tree.js";
import type { Fields } from "../../tools/fields.js";
import { diffObjects, type DiffRow } from "./object-diff.js";
import { findPairs, type Pair } from "./pairs.js";
import { isShortList } from "./simple-values.js";
import { tabulate, type Table } from "./table.js";
import { diffTexts, type TextDiff } from "./text-diff.js";

export type DiffShape =
  ({ kind: "textDiff"; diff: TextDiff } & Pair) | ({ kind: "objectDiff"; rows: DiffRow[] } & Pair);

export interface MembersShape {
  kind: "members";
  node: JsonNode;
  /** Its children, less the second of each pair. */
  entries: readonly JsonNode[];
  /** By each of its two sides. */
  diffs: ReadonlyMap<JsonNode, DiffShape>;
}

export type TableShape = { kind: "table"; node: JsonNode } & Table;

/** How a value reads best. */
export type Shape =
  /** A number, a boolean, null, or an empty array or object. */
  | { kind: "literal"; node: JsonNode }
  | { kind: "text"; node: JsonNode }
  /** A string with JSON inside it. */
  | { kind: "json"; node: JsonNode; inside: JsonNode }
  /** An array on one line. */
  | { kind: "list"; node: JsonNode }
  | TableShape
  | MembersShape
  | DiffShape;

/** A row of an array or an object: two values compared, or one at the end of a chain of only children. */
export type Entry = { diff: DiffShape } | { diff?: undefined; path: JsonNode[]; node: JsonNode };

/** Works out the shape of each value in a call, once, and only when it is asked for. */
export class Shapes {
  readonly fields: Fields;
  #known = new WeakMap<JsonNode, Shape>();

  constructor(fields: Fields) {
    this.fields = fields;
  }

  of(node: JsonNode): Shape {
    const shape = this.#known.get(node) ?? this.#find(node);
    this.#known.set(node, shape);
    return shape;
  }

  entryOf({ diffs }: MembersShape, first: JsonNode): Entry {
    const diff = diffs.get(first);
    if (diff) return { diff };
    const path = [first];
    let node = first;
    for (let only; (only = this.#onlyChildOf(node));) path.push((node = only));
    return { path, node };
  }

  #onlyChildOf(node: JsonNode): JsonNode | undefined {
    const isLink =
      node.children.length === 1 && !this.fields.has(node) && !isShortList(node, this.fields);
    return isLink ? node.children[0] : undefined;
  }

  #find(node: JsonNode): Shape {
    if (node.embedded) return { kind: "json", node, inside: node.embedded };
    if (node.children.length === 0)
      return { kind: node.type === "string" ? "text" : "literal", node };
    if (isShortList(node, this.fields)) return { kind: "list", node };
    const table = node.type === "array" && tabulate(node, this.fields);
    if (table) return { kind: "table", node, ...table };

    const diffs = new Map<JsonNode, DiffShape>();
    for (const pair of findPairs(node, this.fields)) {
      const diff = this.#compare(pair);
      if (diff) diffs.set(pair.before, diff).set(pair.after, diff);
    }
    const entries = node.children.filter((child) => child === entryHolding(diffs, child));
    return { kind: "members", node, entries, diffs };
  }

  #compare(pair: Pair): DiffShape | undefined {
    if (pair.before.type === "string") {
      const diff = diffTexts(pair.before.content, pair.after.content);
      return diff && { kind: "textDiff", ...pair, diff };
    }
    const rows = diffObjects(pair, this.fields);
    return rows && { kind: "objectDiff", ...pair, rows };
  }
}

/** The entry that shows a child: itself, or the first side of its pair. */
export function entryHolding(diffs: MembersShape["diffs"], child: JsonNode): JsonNode {
  const { before, after } = diffs.get(child) ?? { before: child, after: child };
  return before.index < after.index ? before : after;
}
