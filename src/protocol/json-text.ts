// Walks JSON text that `JSON.parse` has already accepted. Only the text has the real call:
// parsing rounds numbers, moves integer-like keys to the front, and drops repeated ones.

// By character code, which is much quicker than a regular expression for each token.
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const SPACE = 0x20;
// A square bracket and a curly one differ by one bit.
export const opens = (code: number) => (code | 0x20) === 0x7b;
export const closes = (code: number) => (code | 0x20) === 0x7d;
const isFiller = (code: number) => code <= SPACE || code === COMMA || code === COLON;

/** Where the next token starts, past white space, commas and colons. */
export function nextToken(text: string, from: number): number {
  let at = from;
  while (at < text.length && isFiller(text.charCodeAt(at))) at++;
  return at;
}

/** Where the token at `start` ends. A token is a bracket, a string or a literal. */
export function tokenEnd(text: string, start: number): number {
  const first = text.charCodeAt(start);
  if (opens(first) || closes(first)) return start + 1;
  if (first !== QUOTE) {
    let end = start + 1;
    while (end < text.length && !isFiller(text.charCodeAt(end)) && !closes(text.charCodeAt(end)))
      end++;
    return end;
  }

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

// Up to the next bracket, or else the next string with an escape. Bounded, to spare the stack.
const FLAT = /(?:[^"[\]{}]+|"[^"\\]*"){0,1000}/y;

function valueEnd(text: string, start: number): number {
  let depth = 0;
  let at = start;
  do {
    const code = text.charCodeAt(at);
    if (opens(code)) depth++;
    if (closes(code)) depth--;
    at = tokenEnd(text, at);
    if (depth === 0) break;
    FLAT.lastIndex = at;
    FLAT.test(text);
    at = nextToken(text, FLAT.lastIndex);
  } while (at < text.length);
  return at;
}

/** The texts inside an array, or an object's keys and values by turns. */
export function childTexts(text: string): string[] {
  const children: string[] = [];
  let at = nextToken(text, nextToken(text, 0) + 1);
  while (at < text.length && !closes(text.charCodeAt(at))) {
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
