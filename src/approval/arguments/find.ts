import { insideOf, walkTree, type JsonNode } from "../../protocol/json-tree.js";
import type { Range } from "../../ui/range.js";
import type { Fields } from "../tools/fields.js";

/** Past this many, the count says that there are more. */
export const MOST_MATCHES = 10_000;

/** A place in a key, or in a value's content. */
export interface Match extends Range {
  node: JsonNode;
  isInKey: boolean;
}

/** Every place in a call that has this text, whatever its case. Secrets are skipped. */
export function findMatches(root: JsonNode, query: string, fields: Fields): Match[] {
  const typed = query.trim();
  if (!typed) return [];
  // An input method may have made digits and Latin letters full-width.
  const spellings = [typed, typed.normalize("NFKC"), typed.normalize("NFD")];
  const pattern = new RegExp(
    [...new Set(spellings)].map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|"),
    "giu",
  );

  const matches: Match[] = [];
  const search = (node: JsonNode, text: string, isInKey: boolean) => {
    pattern.lastIndex = 0;
    for (let match; matches.length <= MOST_MATCHES && (match = pattern.exec(text));) {
      matches.push({ node, isInKey, from: match.index, to: pattern.lastIndex });
    }
  };
  walkTree(
    root,
    (node) => {
      search(node, node.key ?? "", true);
      if (insideOf(node).length === 0 && !fields.isSecret(node)) search(node, node.content, false);
    },
    (node) => (fields.isSecret(node) ? [] : insideOf(node)),
  );
  return matches;
}
