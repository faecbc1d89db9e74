import { insideOf, walkTree, type JsonNode } from "../../protocol/json-tree.js";
import type { View } from "../../provider/tool.js";
import { segment } from "../../ui/range.js";
import { findSecrets } from "./find-secrets.js";

export const MASK = "••••••••";

/** The values at a path such as `items.*.price`. It goes on into JSON inside a string. */
export function selectNodes(parent: JsonNode, path: string, found: JsonNode[] = []): JsonNode[] {
  const isAny = path === "*" || path.startsWith("*.");
  for (const node of insideOf(parent)) {
    // A key may have dots in it, so it is the key that says where the path splits.
    const step = isAny ? "*" : (node.key ?? String(node.index));
    if (path === step) found.push(node);
    else if (path[step.length] === "." && path.startsWith(step))
      selectNodes(node, path.slice(step.length + 1), found);
  }
  return found;
}

/** As much of a tool's field as bears on the layout. */
export interface FieldRule {
  path: string;
  view?: Exclude<View, Function> | undefined;
}

/** Which of a call's values a tool's fields are about. */
export class Fields {
  #rules = new Map<JsonNode, FieldRule[]>();
  /** Secrets, and all that holds them. */
  #concealing = new Set<JsonNode>();
  /** The call's JSON with a mask in place of each secret. With none, it is the exact text. */
  readonly maskedText: string | undefined;

  constructor(root: JsonNode | undefined, rules: readonly FieldRule[]) {
    for (const rule of rules) {
      for (const node of root ? selectNodes(root, rule.path) : []) {
        this.#rules.set(node, [...this.rulesOf(node), rule]);
        if (rule.view?.kind === "secret") this.#conceal(node);
      }
    }
    this.maskedText = root && this.#mask(root);
  }

  #mask(node: JsonNode): string {
    const { text, children } = node;
    if (!this.conceals(node)) return text;
    if (this.isSecret(node)) return `"${MASK}"`;
    if (node.embedded) return JSON.stringify(this.#mask(node.embedded));
    const inside = children.map(
      (child) => (child.keyText ? `${child.keyText}:` : "") + this.#mask(child),
    );
    return `${text[0]}${inside.join()}${text.at(-1)}`;
  }

  #conceal(node: JsonNode | undefined): void {
    if (!node || this.conceals(node)) return;
    this.#concealing.add(node);
    this.#conceal(node.parent);
  }

  rulesOf(node: JsonNode): readonly FieldRule[] {
    return this.#rules.get(node) ?? [];
  }

  has(node: JsonNode): boolean {
    return this.#rules.has(node);
  }

  isSecret(node: JsonNode): boolean {
    return this.conceals(node) && this.rulesOf(node).some(({ view }) => view?.kind === "secret");
  }

  /** Whether it is a secret, or has one inside it. */
  conceals(node: JsonNode): boolean {
    return this.#concealing.has(node);
  }

  /** Whether it must be masked where strings are shown as they are, with any JSON still inside. */
  masks(node: JsonNode): boolean {
    return node.type === "string" ? this.conceals(node) : this.isSecret(node);
  }

  /** A text with every secret that it repeats masked, whether as it is or escaped for JSON. */
  maskIn(text: string): string {
    const secrets = new Set<string>();
    for (const secret of [...this.#concealing].filter((node) => this.isSecret(node))) {
      walkTree(secret, ({ type, content }) => {
        if (type !== "object" && type !== "array")
          secrets.add(content).add(JSON.stringify(content).slice(1, -1));
      });
    }
    return segment({ from: 0, to: text.length }, findSecrets(text, secrets))
      .map(({ from, to, covering }) => (covering ? MASK : text.slice(from, to)))
      .join("");
  }

  /** The key of the sibling that a `diffView` compares it with. */
  diffSourceOf(node: JsonNode): string | undefined {
    for (const { view } of this.rulesOf(node)) if (view?.kind === "diff") return view.from;
    return undefined;
  }
}
