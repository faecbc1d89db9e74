import {
  isContent,
  isObject,
  type FlatEvents,
  type RequestedEvent,
  type SubakoEvent,
} from "./events.js";
import { isFlag, isMaybeText, isText, misfit, type Shape } from "./shape.js";

const FLAT_EVENTS: { [Type in keyof FlatEvents]: Shape<FlatEvents[Type]> } = {
  approval_requested: {
    call_id: isText,
    server: isText,
    tool: isText,
    arguments: isObject,
    args_hash: isMaybeText,
  },
  approval_resolved: {
    call_id: isText,
    decision: (value) => value === "allow" || value === "deny",
    deny_message: isMaybeText,
    resolved_by: isMaybeText,
  },
  tool_call: { call_id: isText, name: isText, arguments: isObject },
  tool_result: { call_id: isText, content: isContent, is_error: isFlag },
};
const shapeOfType = new Map(Object.entries(FLAT_EVENTS));

/** Gives the path of an event's first malformed field, if its type is one that the check knows. */
export type FieldCheck = (type: string, event: Record<string, unknown>) => string | undefined;

/** Checks the flat events, which are all that an approval reads. */
export const checkFlat: FieldCheck = (type, event) => misfit(shapeOfType.get(type) ?? {}, event);

/** What is wrong with a value as an event, in words that quote none of its data. */
function faultOf(check: FieldCheck, value: unknown): string | undefined {
  if (!isObject(value)) return "it is not a JSON object";
  const field = isText(value.type) ? check(value.type, value) : "type";
  return field && `\`${field}\` is missing or malformed`;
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
export function readEvent(check: FieldCheck, value: unknown): SubakoEvent | string {
  const fault = faultOf(check, value);
  // The check has passed. The value itself is kept, with any fields that Subako has added since.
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
