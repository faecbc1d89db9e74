import type * as z from "zod/mini";
import { isObject } from "./json.js";
import type { contentBlockSchema, eventSchemas, questionSchema } from "./schemas.js";

/** One block of a message or a result. */
export type ContentBlock = z.infer<typeof contentBlockSchema>;
/**
 * One question of a form. `header` is a short name for it. Its widget may be of a type that this kit
 * does not know.
 */
export type Question = z.infer<typeof questionSchema>;

type Fields = { [Type in keyof typeof eventSchemas]: z.infer<(typeof eventSchemas)[Type]> };

/** Where an event stands in the log. Subako's own examples leave both out, so they are optional. */
interface Position {
  /** The event's position in the log. */
  seq?: number;
  /** When the event was logged. */
  created_at?: string;
}

type EventOf<Type extends keyof Fields> = Position & { type: Type } & Fields[Type];

interface MaybeUnreadable {
  /** What is wrong, if the request failed its schema. It can then only be denied or declined. */
  unreadable?: string;
}

/**
 * The agent asks whether a tool call may run. `server` provides the tool, such as `mcp:orders`.
 * `arguments_text` is the exact JSON of `arguments`. With `unreadable`, it can only be denied.
 */
export interface ApprovalRequested extends EventOf<"approval_requested">, MaybeUnreadable {
  /** The exact JSON text of `arguments`, kept by `parseEvent` and the client. */
  arguments_text?: string;
}
/**
 * An approval was allowed or denied, by a person or by the timeout. `resolved_by` is an opaque
 * string, and not a name to show.
 */
export type ApprovalResolved = EventOf<"approval_resolved">;
/** The agent asks for the answers to a form. With `unreadable`, it can only be declined. */
export interface InputRequested extends EventOf<"input_requested">, MaybeUnreadable {}
/** A form was submitted or declined, or it expired. */
export type InputResolved = EventOf<"input_resolved">;
/** What a call returned. */
export type ToolResult = EventOf<"tool_result">;
/** A run ended. Its pending requests become `voided`. */
export type RunEnded = Position & {
  type: "run_completed" | "run_failed" | "run_cancelled";
  run_id?: string;
  error?: unknown;
};
/**
 * Replaces a `*_resolved` event that failed validation. The request has ended, but the outcome is
 * unknown.
 */
export type UnreadableResolution = Position & { type: "unreadable_resolution"; call_id: string };

/** The event that starts a request of either kind. */
export type RequestedEvent = ApprovalRequested | InputRequested;
/** Either kind of answer, as the log records it. */
export type ResolvedEvent = ApprovalResolved | InputResolved;

/**
 * Any event of a session's log, as a union on `type`: a `RequestedEvent`, `ResolvedEvent`,
 * `UnreadableResolution`, `RunEnded` or `ToolResult`, or one of `tool_call`, `message_user`,
 * `message_assistant`, `run_queued`, `run_started`, `session_created`,
 * `session_display_name_changed`, `error`, `custom` and `client_*`. `seq` is its position in the log.
 * Types that Subako adds later pass through unchanged.
 */
export type SubakoEvent =
  | RequestedEvent
  | ResolvedEvent
  | UnreadableResolution
  | RunEnded
  | ToolResult
  | EventOf<"tool_call">
  | EventOf<"message_user">
  | EventOf<"message_assistant">
  | (Position & { type: "run_queued" | "run_started"; run_id?: string })
  | (Position & {
      type:
        | "session_created"
        | "session_display_name_changed"
        | "error"
        | "custom"
        | `client_${string}`;
    });

/** An event as Subako sends it, with its `seq`. */
export type Logged<Event = SubakoEvent> = Event & { seq: number };

export function isRequested(event: SubakoEvent): event is RequestedEvent {
  return event.type === "approval_requested" || event.type === "input_requested";
}

export function isResolved(event: SubakoEvent): event is ResolvedEvent {
  return event.type === "approval_resolved" || event.type === "input_resolved";
}

export function isRunEnd({ type }: { type: string }): boolean {
  return type === "run_completed" || type === "run_failed" || type === "run_cancelled";
}

/** The text of a content block, or undefined for an image or any other kind. */
export function textOf({ type, data }: ContentBlock): string | undefined {
  return type === "text" && isObject(data) && typeof data.text === "string" ? data.text : undefined;
}

/** How long Subako waits for a person before it gives up on a request. */
export const WAIT_MS = 24 * 60 * 60 * 1000;
