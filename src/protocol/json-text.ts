// Walks JSON text that `JSON.parse` has already accepted. Only the text has the real call:
// parsing rounds numbers, moves integer-like keys to the front, and drops repeated ones.

const NOT_FILLER = /[^\s,:]/g;
const LITERAL_END = /[\s,\]}]/g;

function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

/** Where the next token starts, past white space, commas and colons. */
export function nextToken(text: string, from: number): number {
  return search(NOT_FILLER, text, from);
}

/** Where the token at `start` ends. A token is a bracket, a string or a literal. */
export function tokenEnd(text: string, start: number): number {
  const first = text.charAt(start);
  if ("{}[]".includes(first)) return start + 1;
  if (first !== '"') return search(LITERAL_END, text, start);

  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

/** The string that a string token stands for. */
export function decodeString(token: string): string {
  return token.includes("\\") ? String(JSON.parse(token)) : token.slice(1, -1);
}

function valueEnd(text: string, start: number): number {
  let depth = 0;
  let end = start;
  do {
    const at = nextToken(text, end);
    if (text[at] === "{" || text[at] === "[") depth++;
    if (text[at] === "}" || text[at] === "]") depth--;
    end = tokenEnd(text, at);
  } while (depth > 0 && end < text.length);
  return end;
}

/** The texts inside an array, or an object's keys and values by turns. */
export function childTexts(text: string): string[] {
  const children: string[] = [];
  let at = nextToken(text, nextToken(text, 0) + 1);
  while (at < text.length && text[at] !== "}" && text[at] !== "]") {
    const end = valueEnd(text, at);
    children.push(text.slice(at, end));
    at = nextToken(text, end);
  }
  return children;
}

/** The text of an object's member. Of repeated keys the last counts, as in `JSON.parse`. */
export function memberText(text: string, key: string): string | undefined {
  const children = childTexts(text);
  const index = children.findLastIndex((child, at) => at % 2 === 0 && decodeString(child) === key);
  return index === -1 ? undefined : children[index + 1];
}
