// What a call's strings and numbers hold. Most have nothing to find, so one look at the whole text
// comes before any look at its tokens.
import { decodeString, nextToken, tokenEnd } from "../../protocol/json-text.js";
import { hasHidden } from "../../ui/hidden-characters.js";

function eachToken(text: string, visit: (token: string, start: number) => void): void {
  for (let start = nextToken(text, 0), end; start < text.length; start = nextToken(text, end)) {
    end = tokenEnd(text, start);
    visit(text.slice(start, end), start);
  }
}

/** Whether a key or a string of this JSON holds an invisible character, raw or escaped. */
export function hasHiddenString(text: string): boolean {
  if (!/\\[ubfr]/.test(text) && !hasHidden(text)) return false;
  let found = false;
  eachToken(text, (token) => (found ||= token[0] === '"' && hasHidden(decodeString(token))));
  return found;
}

/** Whether a token is a number past what JavaScript holds exactly. */
export function isUnsafe(token: string): boolean {
  return token[0] !== '"' && Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER;
}

/** This JSON with each such number in quotes. */
export function quoteUnsafe(text: string): string {
  if (!/\d{16}|\d[eE]/.test(text)) return text;
  let quoted = "";
  let done = 0;
  eachToken(text, (token, start) => {
    if (!isUnsafe(token)) return;
    quoted += `${text.slice(done, start)}"${token}"`;
    done = start + token.length;
  });
  return quoted + text.slice(done);
}
