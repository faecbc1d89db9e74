import { hasHidden } from "../card/hidden-characters.js";
import { decodeString, nextToken, tokenEnd } from "../protocol/json-text.js";

const MAX_DEPTH = 200;

/** One key or index with its value, as offsets into the JSON text. */
export interface Row {
  depth: number;
  /** Its place in an array, or -1 in an object. */
  index: number;
  /** Where the key starts, or in an array the value. */
  start: number;
  keyEnd: number;
  valueStart: number;
  /** Where the value ends. For an array or an object, that is after its opening bracket. */
  end: number;
  /** How many values an array or an object holds. */
  size: number;
  /** Its object has had this key before. */
  repeated: boolean;
  /** It is a number past what JavaScript holds exactly. */
  unsafe: boolean;
}

export interface Outline {
  rows: Row[];
  /** A key or a string holds an invisible character, raw or escaped. */
  hasHidden: boolean;
}

interface Container {
  row: Row | undefined;
  isObject: boolean;
  /** An object's keys so far. Most have few, and a list is then much cheaper than a set. */
  keys: string[] | Set<string>;
}

/** Notes a key, and says whether its object has had it before. */
function isRepeat(object: Container, key: string): boolean {
  const { keys } = object;
  if (keys instanceof Set) return keys.size === keys.add(key).size;
  if (keys.includes(key)) return true;
  if (keys.push(key) > 16) object.keys = new Set(keys);
  return false;
}

/** Every value of a JSON object's text, in order, in one pass. Undefined if it is too deep. */
export function outline(text: string): Outline | undefined {
  const rows: Row[] = [];
  const open: Container[] = [{ row: undefined, isObject: true, keys: [] }];
  // Most calls have nothing to find, and one look at the whole text saves one at every string.
  const suspect = /\\[ubfr]/.test(text) || hasHidden(text);
  let hidden = false;
  let end = nextToken(text, 0) + 1;

  for (let parent = open.at(-1); parent; parent = open.at(-1)) {
    const start = nextToken(text, end);
    if (text[start] === "}" || text[start] === "]") {
      open.pop();
      end = start + 1;
      continue;
    }

    const keyEnd = parent.isObject ? tokenEnd(text, start) : start;
    const valueStart = parent.isObject ? nextToken(text, keyEnd) : start;
    end = tokenEnd(text, valueStart);
    const place = parent.row ? parent.row.size++ : 0;
    const index = parent.isObject ? -1 : place;
    const depth = open.length - 1;
    const row = {
      depth,
      index,
      start,
      keyEnd,
      valueStart,
      end,
      size: 0,
      repeated: false,
      unsafe: false,
    };
    rows.push(row);

    if (parent.isObject) {
      const key = decodeString(text.slice(start, keyEnd));
      row.repeated = isRepeat(parent, key);
      hidden ||= suspect && hasHidden(key);
    }
    const first = text[valueStart];
    if (first === "{" || first === "[") {
      if (open.push({ row, isObject: first === "{", keys: [] }) > MAX_DEPTH) return undefined;
    } else if (first === '"') {
      hidden ||= suspect && hasHidden(decodeString(text.slice(valueStart, end)));
    } else {
      row.unsafe = Math.abs(Number(text.slice(valueStart, end))) > Number.MAX_SAFE_INTEGER;
    }
  }
  return { rows, hasHidden: hidden };
}
