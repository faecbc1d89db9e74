/** Any value that JSON can hold. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `JSON.parse`, but undefined for bad text. Its own error would quote the text, and get logged. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a value holds a number past 2^53, which JavaScript may have rounded. */
export function hasUnsafeNumber(value: unknown): boolean {
  const seen = new Set([value]);
  for (const each of seen) {
    if (typeof each === "number" && Math.abs(each) > Number.MAX_SAFE_INTEGER) return true;
    if (typeof each === "object" && each) Object.values(each).forEach((inner) => seen.add(inner));
  }
  return false;
}
