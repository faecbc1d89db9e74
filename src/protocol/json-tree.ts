import {
  closes,
  decodeString,
  nextToken,
  opens,
  quoteUnsafeNumbers,
  tokenEnd,
} from "./json-text.js";
import { tryParse } from "./json.js";

const MAX_DEPTH = 200;
/** Each level of JSON inside a string costs another read of it. */
const MAX_EMBEDDING = 3;
const STARTS_AS_JSON = /^"(?: |\\[nrt])*[[{]/;
const NO_CHILDREN: readonly JsonNode[] = [];

export type JsonType = "object" | "array" | "string" | "number" | "boolean" | "null";

function typeOf(text: string): JsonType {
  switch (text[0]) {
    case "{":
      return "object";
    case "[":
      return "array";
    case '"':
      return "string";
    case "t":
    case "f":
      return "boolean";
    case "n":
      return "null";
    default:
      return "number";
  }
}

/** One value in a JSON text. Unlike a parsed value, it keeps its digits, its order and repeated keys. */
export class JsonNode {
  /** What holds it: an array, an object, or a string that has JSON inside it. */
  readonly parent: JsonNode | undefined;
  /** Its place among its parent's children. */
  readonly index: number;
  /** In an object, its key as it was written, with its quotes. */
  readonly keyText: string | undefined;
  /** The value as it was written. */
  text = "";
  children = NO_CHILDREN;
  /** How many values with nothing inside them it is made of. */
  leafCount = 1;
  /** Its object has had its key before. */
  isRepeat = false;
  #string: string | undefined;
  #embedded: JsonNode | null | undefined;

  constructor(parent: JsonNode | undefined, index: number, keyText?: string) {
    this.parent = parent;
    this.index = index;
    this.keyText = keyText;
  }

  get type(): JsonType {
    return typeOf(this.text);
  }

  get key(): string | undefined {
    return this.keyText && decodeString(this.keyText);
  }

  /** What a reader sees of it: a string with its escapes read, or anything else as it was written. */
  get content(): string {
    return this.type === "string" ? (this.#string ??= decodeString(this.text)) : this.text;
  }

  /** It and all that holds it, from the top down. */
  get lineage(): JsonNode[] {
    const lineage = this.parent?.lineage ?? [];
    lineage.push(this);
    return lineage;
  }

  /** The array or object that this string has inside it as JSON, unless that is empty. */
  get embedded(): JsonNode | undefined {
    if (this.type !== "string") return undefined;
    if (this.#embedded === undefined) {
      const isJson =
        STARTS_AS_JSON.test(this.text) &&
        this.lineage.filter(({ type }) => type === "string").length <= MAX_EMBEDDING &&
        tryParse(this.content) !== undefined;
      const root = isJson ? parseTree(this.content, this) : undefined;
      this.#embedded = root?.children.length ? root : null;
    }
    return this.#embedded ?? undefined;
  }

  /** Its member with this key, unless it has none or several. */
  member(key: string): JsonNode | undefined {
    const members = this.children.filter((child) => child.key === key);
    return members.length === 1 ? members[0] : undefined;
  }

  /** Its value, with each number that JavaScript cannot hold as a string of its digits. */
  parse(): unknown {
    return tryParse(quoteUnsafeNumbers(this.text));
  }
}

export function countLeaves(nodes: readonly JsonNode[]): number {
  return nodes.reduce((total, { leafCount }) => total + leafCount, 0);
}

function markRepeats(members: readonly JsonNode[]): void {
  const keys = new Set<string | undefined>();
  for (const member of members) member.isRepeat = keys.size === keys.add(member.key).size;
}

/** Reads valid JSON, in one pass. Undefined if it is over 200 levels deep. */
export function parseTree(text: string, host?: JsonNode): JsonNode | undefined {
  let at = 0;
  const readToken = () => {
    const start = nextToken(text, at);
    return text.slice(start, (at = tokenEnd(text, start)));
  };

  function read(node: JsonNode, depth: number): boolean {
    const start = nextToken(text, at);
    at = tokenEnd(text, start);
    if (opens(text.charCodeAt(start))) {
      if (depth > MAX_DEPTH) return false;
      const children: JsonNode[] = [];
      const hasKeys = text[start] === "{";
      while (!closes(text.charCodeAt((at = nextToken(text, at))))) {
        const child = new JsonNode(node, children.length, hasKeys ? readToken() : undefined);
        children.push(child);
        if (!read(child, depth + 1)) return false;
      }
      if (children.length > 0) {
        // A copy has none of the spare room that `push` leaves, which is most of a small list's memory.
        node.children = children.slice();
        node.leafCount = countLeaves(children);
      }
      if (hasKeys && children.length > 1) markRepeats(children);
      at++;
    }
    node.text = text.slice(start, at);
    return true;
  }

  const root = new JsonNode(host, 0);
  return read(root, (host?.lineage.length ?? 0) + 1) ? root : undefined;
}

/** Visits a node and all that is inside it, in order. `getInside` says what is. */
export function walkTree(
  node: JsonNode,
  visit: (node: JsonNode) => void,
  getInside: (node: JsonNode) => readonly JsonNode[] = insideOf,
): void {
  visit(node);
  for (const child of getInside(node)) walkTree(child, visit, getInside);
}

/** A node's children, or those of the JSON inside it. */
export function insideOf(node: JsonNode): readonly JsonNode[] {
  return (node.embedded ?? node).children;
}
