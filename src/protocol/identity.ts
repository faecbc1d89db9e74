import type { RequestedEvent } from "./events.js";
import { isObject } from "./json.js";

function withSortedKeys(_: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  const keys = Object.keys(value);
  if (keys.length < 2) return value;
  // With no prototype, `__proto__` is a key like any other.
  const sorted: Record<string, unknown> = Object.create(null);
  for (const key of keys.toSorted()) sorted[key] = value[key];
  return sorted;
}

/**
 * JSON with its keys sorted, since a server or a store may hand an object back in another order.
 * Given a list of keys, it has only those, in that order.
 */
export function canonical(value: unknown, keys?: string[]): string {
  try {
    return keys ? JSON.stringify(value, keys) : JSON.stringify(value, withSortedKeys);
  } catch {
    // Too deep to write out. No card shows such a value, or lets it be allowed.
    return "";
  }
}

// What a question asks. Other keys are ignored, so that a field which Subako adds changes no digest.
// The keys of a new built-in widget can be added: no existing form has them, so its digest stays.
const QUESTION_KEYS =
  "id prompt required widget type data options label description multiple allow_other multiline".split(
    " ",
  );

/** In two pieces, because joining them would copy a text of megabytes. */
function contentOf(event: RequestedEvent, exact: boolean): [string, string] {
  if (event.type === "input_requested") {
    const { questions } = event.request;
    const props = questions.map(({ widget }) => isObject(widget.data) && widget.data.props);
    const written = questions.map((question) => canonical(question, QUESTION_KEYS));
    return [`[${written.join()}]`, canonical(props)];
  }
  const text = exact && event.arguments_text;
  return [
    canonical([event.server, event.tool]),
    typeof text === "string" ? text : canonical(event.arguments),
  ];
}

/** Whether two events ask the same thing, by their exact text where both have it. */
export function asksTheSame(a: RequestedEvent, b: RequestedEvent): boolean {
  if (a.call_id !== b.call_id) return false;
  const exact = "arguments_text" in a && "arguments_text" in b;
  const other = contentOf(b, exact);
  return contentOf(a, exact).every((piece, at) => piece === other[at]);
}

function digestOf(pieces: [string, string]): string {
  let low = 1;
  let high = pieces[0].length + pieces[1].length;
  for (const piece of pieces) {
    for (let at = 0; at < piece.length; at++) {
      low = Math.imul(low ^ piece.charCodeAt(at), 0x9e3779b1);
      high = Math.imul(high ^ (low >>> 13), 0x85ebca6b);
    }
  }
  return `${(high >>> 0).toString(36)}.${(low >>> 0).toString(36)}`;
}

const fingerprints = new WeakMap<RequestedEvent, string>();

/** A short digest of what an event asks. Stored drafts are named by it, so it must not change. */
export function fingerprint(event: RequestedEvent): string {
  const digest = fingerprints.get(event) ?? digestOf(contentOf(event, true));
  fingerprints.set(event, digest);
  return digest;
}

/** Tells a request from every other, as far as its event alone can. */
export function requestId(event: RequestedEvent): string {
  return JSON.stringify([event.call_id, event.seq, event.created_at, fingerprint(event)]);
}
