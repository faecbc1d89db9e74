import type * as z from "zod/mini";
import type { RequestedEvent, SubakoEvent } from "./events.js";
import { isObject } from "./json.js";
import { eventSchemas } from "./schemas.js";

const schemaOfType = new Map<string, z.ZodMiniType>(Object.entries(eventSchemas));

/** What is wrong with a value as an event, in words that quote none of its data. */
function findProblem(value: unknown): string | undefined {
  if (!isObject(value)) return "it is not a JSON object";
  const field =
    typeof value.type === "string"
      ? schemaOfType.get(value.type)?.safeParse(value).error?.issues[0]?.path.join(".")
      : "type";
  return field && `\`${field}\` is missing or malformed`;
}

function textOr(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** A request that failed its schema, emptied so that it has the shape that its type promises. */
function unreadableRequest(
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
  const problem = findProblem(value);
  // The check has passed. The value itself is kept, with any fields that Subako has added since.
  if (problem === undefined) return value as SubakoEvent;
  if (!isObject(value) || typeof value.call_id !== "string") return problem;

  const { type, call_id } = value;
  if (type === "approval_requested" || type === "input_requested") {
    return unreadableRequest(type, value, problem);
  }
  if (type === "approval_resolved" || type === "input_resolved") {
    return { ...value, type: "unreadable_resolution", call_id };
  }
  if (type === "tool_result" && typeof value.is_error === "boolean") {
    return { ...value, type, call_id, content: [], is_error: value.is_error };
  }
  return problem;
}

export function isOfType<Event extends RequestedEvent>(
  event: unknown,
  type: Event["type"],
): event is Event {
  return isObject(event) && event.type === type;
}

/** The value if it is a valid request of this type, or else an unreadable request in its place. */
export function readRequest<Event extends RequestedEvent>(
  type: Event["type"],
  value: unknown,
): Event {
  const event = readEvent(value);
  if (isOfType<Event>(event, type)) return event;
  const problem = typeof event === "string" ? event : `its type is not ${type}`;
  // It has the type that was asked for.
  return unreadableRequest(type, value, problem) as Event;
}
