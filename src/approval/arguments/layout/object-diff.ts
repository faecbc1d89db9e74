import type { JsonNode } from "../../../protocol/json-tree.js";
import type { Fields } from "../../tools/fields.js";
import type { Pair } from "./pairs.js";
import { canLineUp, identityOf, isOneLiner, isShortList } from "./simple-values.js";
import { diffTexts, type TextDiff } from "./text-diff.js";

/** Each costs a diff. */
const MOST_TEXT_DIFFS = 10;

/** One value of two objects, side by side. Either may lack it. */
export interface DiffRow {
  /** The way down to it, on a side that has it. */
  path: JsonNode[];
  before: JsonNode | undefined;
  after: JsonNode | undefined;
  isChanged: boolean;
  /** For two long texts. */
  diff?: TextDiff | undefined;
}

function byName({ children }: JsonNode) {
  return new Map(children.map((child) => [child.key ?? child.index, child]));
}

function identityOfAll(node: JsonNode, fields: Fields): string {
  return isShortList(node, fields)
    ? JSON.stringify(node.children.map(identityOf))
    : identityOf(node);
}

/** Compares two objects down to their leaves. Undefined if their members cannot be lined up. */
export function diffObjects(pair: Pair, fields: Fields): DiffRow[] | undefined {
  const rows: DiffRow[] = [];
  let textDiffs = 0;

  function compareMembers({ before, after }: Pair, path: JsonNode[]) {
    const [olds, news] = [byName(before), byName(after)];
    for (const [name, node] of new Map([...olds, ...news])) {
      compare(olds.get(name), news.get(name), [...path, node]);
    }
  }

  function compare(before: JsonNode | undefined, after: JsonNode | undefined, path: JsonNode[]) {
    const isChanged =
      !before || !after || identityOfAll(before, fields) !== identityOfAll(after, fields);
    const row: DiffRow = { path, before, after, isChanged };
    const sides = before && before.type === after?.type ? [before, after] : [];
    const areSimple = sides.every((side) => isOneLiner(side) || isShortList(side, fields));
    if (before && after && isChanged && !areSimple && !sides.some((side) => fields.masks(side))) {
      if (sides.every(canLineUp)) return compareMembers({ before, after }, path);
      if (before.type === "string" && textDiffs++ < MOST_TEXT_DIFFS) {
        row.diff = diffTexts(before.content, after.content);
      }
    }
    rows.push(row);
  }

  if (!canLineUp(pair.before) || !canLineUp(pair.after)) return undefined;
  compareMembers(pair, []);
  return rows;
}
