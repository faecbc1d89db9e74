import { digestValue } from "./digest.js";
import type { RequestedEvent } from "./events.js";

/** JSON with sorted keys, since a server or a store may hand an object back in another order. */
export function canonical(value: unknown): string {
  try {
    return JSON.stringify(value, (_, inner: unknown) =>
      inner && typeof inner === "object" && !Array.isArray(inner)
        ? Object.fromEntries(Object.entries(inner).toSorted(([a], [b]) => (a < b ? -1 : 1)))
        : inner,
    );
  } catch {
    // Too deep to write out. No card shows such a value, or lets it be allowed.
    return "";
  }
}

function contentOf(event: RequestedEvent, exact: boolean): unknown {
  if (event.type === "input_requested") return event.request.questions;
  return [event.server, event.tool, (exact && event.arguments_text) || event.arguments];
}

/** Whether two events ask the same thing, by their exact text where both have it. */
export function asksTheSame(a: RequestedEvent, b: RequestedEvent): boolean {
  const exact = "arguments_text" in a && "arguments_text" in b;
  const written = (event: RequestedEvent) => canonical(contentOf(event, exact));
  return a.call_id === b.call_id && written(a) === written(b);
}

const fingerprints = new WeakMap<RequestedEvent, string>();

/** A short digest of what an event asks. Stored drafts are named by it, so it must not change. */
export function fingerprint(event: RequestedEvent): string {
  try {
    const digest = fingerprints.get(event) ?? digestValue(contentOf(event, true)).toString(36);
    fingerprints.set(event, digest);
    return digest;
  } catch {
    // Too deep, as in `canonical`.
    return "";
  }
}
