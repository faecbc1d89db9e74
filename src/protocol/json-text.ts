// Walks JSON text, without checking it. Only the text has the real call: parsing rounds numbers,
// moves integer-like keys to the front, and drops repeated ones.
import { tryParse } from "./json.js";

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
  return token.includes("\\") ? String(tryParse(token)) : token.slice(1, -1);
}

/** Where the value at `start` ends. */
function valueEnd(text: string, start: number): number {
  if (!opens(text.charCodeAt(start))) return tokenEnd(text, start);
  let at = start + 1;
  for (let depth = 1; depth > 0 && at < text.length;) {
    const code = text.charCodeAt(at);
    if (opens(code)) depth++;
    else if (closes(code)) depth--;
    at = code === QUOTE ? tokenEnd(text, at) : at + 1;
  }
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

/** An array's text, with a change made to the text of each item. Any other text is left as it is. */
export function mapItems(text: string, change: (item: string) => string): string {
  return text.startsWith("[") ? `[${childTexts(text).map(change).join()}]` : text;
}

/** The same for an object, and each member that has this key. */
export function mapMember(text: string, key: string, change: (value: string) => string): string {
  if (text[nextToken(text, 0)] !== "{") return text;
  const children = childTexts(text);
  const members = children.flatMap((name, at) => {
    const value = at % 2 === 0 ? children[at + 1] : undefined;
    return value ? `${name}:${decodeString(name) === key ? change(value) : value}` : [];
  });
  return `{${members.join()}}`;
}

/** Whether a token is a number past what JavaScript holds exactly. */
export function isUnsafeNumber(token: string): boolean {
  return token[0] !== '"' && Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER;
}

/** This JSON with each such number in quotes, so that parsing keeps its digits. */
export function quoteUnsafeNumbers(text: string): string {
  if (!/\d{16}|\d[eE]/.test(text)) return text;
  let quoted = "";
  let done = 0;
  for (let start = nextToken(text, 0), end; start < text.length; start = nextToken(text, end)) {
    end = tokenEnd(text, start);
    const token = text.slice(start, end);
    if (!isUnsafeNumber(token)) continue;
    quoted += `${text.slice(done, start)}"${token}"`;
    done = end;
  }
  return quoted + text.slice(done);
}
