import type * as z from "zod/mini";
import { SubakoError, tryParse } from "./error.js";
import {
  eventSchemas,
  isObject,
  type ApprovalRequested,
  type Logged,
  type RequestedEvent,
  type SubakoEvent,
} from "./events.js";
import { childTexts, memberText } from "./json-text.js";

/** One page of a session's log. */
export interface EventPage {
  items: Logged[];
  /** Where the next page starts. Only `null` ends the log: a page may be empty while more follow. */
  next_cursor: number | null;
}

const schemaOfType = new Map<string, z.ZodMiniType>(Object.entries(eventSchemas));

/** What is wrong with a value as an event, in words that quote none of its data. */
function faultOf(value: unknown): string | undefined {
  if (!isObject(value)) return "it is not a JSON object";
  if (typeof value.type !== "string") return "`type` is missing or malformed";
  const issue = schemaOfType.get(value.type)?.safeParse(value).error?.issues[0];
  return issue && `\`${issue.path.join(".")}\` is missing or malformed`;
}

function textOr(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** A request that failed its schema, emptied so that it has the shape that its type promises. */
export function unreadableRequest(
  type: RequestedEvent["type"],
  value: unknown,
  unreadable: string,
): RequestedEvent {
  const { seq, created_at, call_id, server, tool } = isObject(value) ? value : {};
  const base = {
    ...(typeof seq === "number" && { seq }),
    ...(typeof created_at === "string" && { created_at }),
    call_id: textOr(call_id),
    unreadable,
  };
  return type === "input_requested"
    ? { ...base, type, request: { questions: [] } }
    : { ...base, type, server: textOr(server), tool: textOr(tool), arguments: {} };
}

/**
 * A parsed value as an event, or what is wrong with it. A malformed event that starts or ends a
 * request is kept in a safe form: without it, the screen would say that the wrong things wait.
 */
export function readEvent(value: unknown): SubakoEvent | string {
  const fault = faultOf(value);
  // The schema has passed. The value itself is kept, with any fields that Subako has added since.
  if (fault === undefined) return value as SubakoEvent;
  if (!isObject(value) || typeof value.call_id !== "string") return fault;

  const { type, call_id } = value;
  if (type === "approval_requested" || type === "input_requested") {
    return unreadableRequest(type, value, fault);
  }
  if (type === "approval_resolved" || type === "input_resolved") {
    return { ...value, type: "unreadable_resolution", call_id };
  }
  if (type === "tool_result" && typeof value.is_error === "boolean") {
    return { ...value, type, call_id, content: [], is_error: value.is_error };
  }
  return fault;
}

const parsedTexts = new WeakMap<object, string | undefined>();

/** Whether `arguments_text` is a JSON object. It may have been through an app's own store since. */
export function hasSoundText(event: ApprovalRequested): boolean {
  const text = event.arguments_text;
  return text !== undefined && (parsedTexts.get(event) === text || isObject(tryParse(text)));
}

function readWithText(value: unknown, text: () => string): SubakoEvent | string {
  const event = readEvent(value);
  if (typeof event !== "string" && event.type === "approval_requested" && !event.unreadable) {
    // A slice would keep the whole page that it came from in memory.
    event.arguments_text = structuredClone(memberText(text(), "arguments"));
    parsedTexts.set(event, event.arguments_text);
  }
  return event;
}

/**
 * Reads one event from its JSON text, and keeps the exact text of an approval's arguments in
 * `arguments_text`. A request that has a `call_id` but fails its schema comes back with
 * `unreadable` set, so that it can still be turned down.
 *
 * @throws A `SubakoError` with the code `invalid_event`, for anything else that is malformed.
 */
export function parseEvent(jsonText: string): SubakoEvent {
  const text = jsonText.trim();
  const value = tryParse(text);
  const event = value === undefined ? "it is not valid JSON" : readWithText(value, () => text);
  if (typeof event !== "string") return event;
  throw new SubakoError("invalid_event", `This is not a Subako event: ${event}.`);
}

function isLogged(event: SubakoEvent | string): event is Logged {
  return typeof event !== "string" && Number.isSafeInteger(event.seq);
}

/** The event in a stream's frame or a settle's reply, or undefined if there is none. */
export function parseLogged(text: string): Logged | undefined {
  const event = readWithText(tryParse(text), () => text);
  return isLogged(event) ? event : undefined;
}

/** A page of the log without its malformed items, or undefined if the text is not a page. */
export function parsePage(text: string): EventPage | undefined {
  const page = tryParse(text);
  if (!isObject(page) || !Array.isArray(page.items)) return undefined;
  const { next_cursor = null } = page;
  if (next_cursor !== null && typeof next_cursor !== "number") return undefined;

  let texts: string[] | undefined;
  const textAt = (index: number) => (texts ??= childTexts(memberText(text, "items") ?? ""))[index];
  const items = page.items.map((item, index) => readWithText(item, () => textAt(index) ?? ""));
  return { items: items.filter(isLogged), next_cursor };
}
