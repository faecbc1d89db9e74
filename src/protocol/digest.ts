// Digests of 52 bits, which a number holds exactly. They tell things apart, and keep no secret.
const HALF = 2 ** 32;
const RANGE = 2 ** 52;

/** The digest of a text. The seed may be another digest. */
export function digestText(text: string, seed: number): number {
  let low = Math.imul(~seed, 0x2545f491);
  let high = (seed / HALF) ^ text.length;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x9e3779b1);
    high = Math.imul(high ^ (low >>> 13), 0x85ebca6b);
  }
  // A product's low bits know nothing of its high ones, until they are folded in.
  return (high >>> 12) * HALF + ((low ^ (high >>> 15) ^ (low >>> 16)) >>> 0);
}

/** The digest of a JSON value. Members are summed, so the order of an object's keys does not count. */
export function digestValue(value: unknown, seed = 0): number {
  if (typeof value === "string") return digestText(value, seed + 1);
  if (typeof value !== "object" || !value) return digestText(String(value), seed + 2);

  let sum = digestText(Array.isArray(value) ? "[]" : "{}", seed + 2);
  for (const key of Object.keys(value)) {
    const member: unknown = Reflect.get(value, key);
    if (member !== undefined) sum = (sum + digestValue(member, digestText(key, seed))) % RANGE;
  }
  return sum;
}
