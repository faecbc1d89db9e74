import {
  isResolved,
  isRunEnd,
  type RequestedEvent,
  type ResolvedEvent,
  type RunEnded,
  type SubakoEvent,
  type ToolResult,
  type UnreadableResolution,
} from "./events.js";

/**
 * The status of a request. `voided`: its run ended first. `superseded`: a newer request for the
 * same call replaced it. `closed`: it ended, but the outcome cannot be read.
 */
export type RequestStatus =
  | "pending"
  | "allowed"
  | "denied"
  | "submitted"
  | "declined"
  | "expired"
  | "voided"
  | "superseded"
  | "closed";

/** What can end a request: its answer, the end of its run, or a new request for its call. */
export type EndingEvent = ResolvedEvent | RunEnded | RequestedEvent | UnreadableResolution;

/** A request and its current state. */
export interface SubakoRequest {
  /** The event that started it. */
  event: RequestedEvent;
  /** Whether it is pending, or how it ended. */
  status: RequestStatus;
  /** The event that ended it. */
  settledBy?: EndingEvent;
  /** What the call returned. */
  result?: ToolResult;
  /** It was allowed, and its run ended before any result came. */
  noResult?: boolean;
  /** Set if its run has asked about this call before, with the same or with changed content. */
  askedAgain?: "same" | "changed";
}

/** The `deny_message` with which Subako ends an approval that nobody answered. */
export const TIMED_OUT = "approval timed out";

/** The status that an event gives to the request that it ends. */
export function statusAfter(ending: EndingEvent): RequestStatus {
  switch (ending.type) {
    case "approval_resolved":
      if (ending.decision === "allow") return "allowed";
      return ending.deny_message === TIMED_OUT && !ending.resolved_by ? "expired" : "denied";
    case "input_resolved":
      return ending.resolution.type;
    case "unreadable_resolution":
      return "closed";
    case "approval_requested":
    case "input_requested":
      return "superseded";
    case "run_completed":
    case "run_failed":
    case "run_cancelled":
      return "voided";
  }
}

/** Which kind of request each ending applies to. If it names a call, then only to that call's. */
const ENDS: Record<EndingEvent["type"], RequestedEvent["type"] | "either"> = {
  approval_resolved: "approval_requested",
  input_resolved: "input_requested",
  unreadable_resolution: "either",
  approval_requested: "either",
  input_requested: "either",
  run_completed: "either",
  run_failed: "either",
  run_cancelled: "either",
};
const kindEndedBy = new Map(Object.entries(ENDS));

/** Whether an event ends this request, if it is still pending when the event comes. */
export function ends(event: SubakoEvent, request: RequestedEvent): event is EndingEvent {
  const kind = kindEndedBy.get(event.type);
  if (kind !== "either" && kind !== request.type) return false;
  return isRunEnd(event) || ("call_id" in event && event.call_id === request.call_id);
}

/** Whether an event records an answer, after which the call's result may follow. */
export function isAnswer(event: SubakoEvent): event is ResolvedEvent | UnreadableResolution {
  return isResolved(event) || event.type === "unreadable_resolution";
}
