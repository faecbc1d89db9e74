import type { Draft, Entry } from "./format.js";

function hasContent(entry: Entry | undefined): boolean {
  return entry?.problem !== undefined || (entry?.value !== undefined && entry.value !== "");
}

/** One draft from two of the same request. The newer wins, question by question. */
export function mergeDrafts(older: Draft | undefined, newer: Draft): Draft {
  const length = Math.max(older?.entries?.length ?? 0, newer.entries?.length ?? 0);
  const entries = Array.from({ length }, (_, index) => {
    const [before, after] = [older?.entries?.[index], newer.entries?.[index]];
    return (hasContent(before) && !hasContent(after) ? before : (after ?? before)) ?? {};
  });
  return { ...newer, entries, reason: newer.reason || older?.reason };
}
