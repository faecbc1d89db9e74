import { isObject, type RequestedEvent } from "./events.js";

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

// A list of keys fixes their order too, and is far quicker than `canonical` on thousands of options.
const QUESTION_KEYS =
  "id prompt required widget type data options label description multiple allow_other multiline".split(
    " ",
  );

function contentOf(event: RequestedEvent, exact: boolean): string {
  if (event.type === "input_requested") {
    const { questions } = event.request;
    const props = questions.map(({ widget }) => isObject(widget.data) && widget.data.props);
    return JSON.stringify(questions, QUESTION_KEYS) + canonical(props);
  }
  const text = exact ? event.arguments_text : undefined;
  return canonical([event.server, event.tool]) + (text ?? canonical(event.arguments));
}

/** Whether two events ask the same thing, by their exact text where both have it. */
export function asksTheSame(a: RequestedEvent, b: RequestedEvent): boolean {
  const exact = "arguments_text" in a && "arguments_text" in b;
  return a.call_id === b.call_id && contentOf(a, exact) === contentOf(b, exact);
}

const fingerprints = new WeakMap<RequestedEvent, string>();

/** A short digest of what an event asks. Stored drafts are named by it, so it must not change. */
export function fingerprint(event: RequestedEvent): string {
  let digest = fingerprints.get(event);
  if (digest === undefined) {
    const content = contentOf(event, true);
    let low = 1;
    let high = content.length;
    for (let at = 0; at < content.length; at++) {
      low = Math.imul(low ^ content.charCodeAt(at), 0x9e3779b1);
      high = Math.imul(high ^ (low >>> 13), 0x85ebca6b);
    }
    digest = `${(high >>> 0).toString(36)}.${(low >>> 0).toString(36)}`;
    fingerprints.set(event, digest);
  }
  return digest;
}
