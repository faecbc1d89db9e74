// Reads doc comments. Beside the description, three things have a meaning:
//
//   Default: x.           as the last sentence, fills the Default column
//   @throws text          says what a function throws
//   @property name text   documents a member that has no declaration of its own in src
import { Node } from "ts-morph";

/** Splits the text of a comment into its description and its default. */
function splitDefault(text) {
  const [, description = text, defaultValue] = /^(.*?) ?\bDefault: (.+)\.$/.exec(text) ?? [];
  return { description, defaultValue };
}

/** The doc comment of a declaration. Its description is empty if it has none. */
export function readComment(node) {
  const holder = Node.isVariableDeclaration(node) ? node.getVariableStatement() : node;
  const comments = holder.getLeadingCommentRanges().map((range) => range.getText());
  const [text, ...tags] = (comments.findLast((comment) => comment.startsWith("/**")) ?? "")
    .slice("/**".length, -"*/".length)
    .replace(/^ *\*/gm, "")
    .split(/^ *@/m)
    .map((section) => section.replace(/\s+/g, " ").trim());
  const tagged = (pattern) => tags.map((tag) => pattern.exec(tag)).filter(Boolean);
  return {
    ...splitDefault(text),
    throws: tagged(/^throws (.+)/)[0]?.[1],
    properties: tagged(/^property (\S+) (.+)/).map(([, name, rest]) => [name, splitDefault(rest)]),
  };
}
