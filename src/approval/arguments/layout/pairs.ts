import type { JsonNode } from "../../../protocol/json-tree.js";
import type { Fields } from "../../tools/fields.js";

/** An old value and a new one, under two keys of one object. */
export interface Pair {
  before: JsonNode;
  after: JsonNode;
}

const NEW_KEY = /^new(?:[_-]?(?:string|str|text|content|code|source|body|value))?$/i;
const OLD: Record<string, string> = { new: "old", New: "Old", NEW: "OLD" };
/** Each pair costs a diff. */
const MOST_PAIRS = 10;

function oldKeyOf(after: JsonNode): string | undefined {
  const { key = "", type } = after;
  // As strings, `before` and `after` are more often dates or cursors.
  if (key === "after") return type === "object" ? "before" : undefined;
  const prefix = NEW_KEY.test(key) && OLD[key.slice(0, 3)];
  return prefix ? prefix + key.slice(3) : undefined;
}

/** The pairs in an object: those that a `diffView` names, and those that their keys give away. */
export function findPairs(object: JsonNode, fields: Fields): Pair[] {
  const candidates = object.children.filter(
    (after) => (fields.diffSourceOf(after) ?? oldKeyOf(after)) !== undefined,
  );
  const paired = new Set<JsonNode>();
  return candidates.slice(0, MOST_PAIRS).flatMap((after) => {
    const before = object.member(fields.diffSourceOf(after) ?? oldKeyOf(after) ?? "");
    const isPair =
      before &&
      before !== after &&
      before.type === after.type &&
      object.member(after.key ?? "") === after &&
      [before, after].every((side) => !paired.has(side) && !fields.masks(side));
    if (!isPair || (after.type !== "string" && after.type !== "object")) return [];
    paired.add(before).add(after);
    return { before, after };
  });
}
