import type { JsonNode } from "../../../protocol/json-tree.js";
import type { Fields } from "../../tools/fields.js";

const LONGEST_LIST = 120;
const LONGEST_LINE = 200;

/** Whether a value is a literal, an empty array or object, or a string of one ordinary line. */
export function isOneLiner(node: JsonNode): boolean {
  if (node.children.length > 0) return false;
  return node.content.length <= LONGEST_LINE && !node.content.includes("\n") && !node.embedded;
}

/** Whether a value is an array that is short enough to go on a line. */
export function isShortList({ type, children }: JsonNode, fields: Fields): boolean {
  return (
    type === "array" &&
    children.length > 0 &&
    children.length <= LONGEST_LIST / 3 &&
    children.every((item) => isOneLiner(item) && !fields.has(item)) &&
    children.reduce((length, item) => length + item.content.length + 2, 0) <= LONGEST_LIST
  );
}

/** Whether its members can be lined up by key or index with another's, and none is lost by that. */
export function canLineUp({ children }: JsonNode): boolean {
  return children.length > 0 && !children.some(({ isRepeat }) => isRepeat);
}

/** The same text for two values that differ at most in how a string's characters are escaped. */
export function identityOf(node: JsonNode): string {
  return node.type === "string" && node.text.includes("\\") ? `"${node.content}"` : node.text;
}
