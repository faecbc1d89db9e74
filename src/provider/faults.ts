// Faults in an app's own widgets, tools and callbacks. The card carries on without them, so the app
// would otherwise never hear of one.
import { createContext, useContext } from "react";
import { SubakoError } from "../protocol/error.js";
import type { RequestedEvent } from "../protocol/events.js";

const FAULTS = {
  widget_unknown: "is not among this app's widgets",
  widget_props_invalid: "cannot show the props that the agent gave it",
  widget_failed: "has thrown, or has failed to load",
  tool_args_invalid: "was called with arguments that its schema refuses",
  tool_failed: "has a summary, a view or another function that has thrown",
  callback_failed: "has thrown",
};
const LONGEST_NAME = 100;

/** `part` tells two faults of one widget or tool apart. Without it, each call is a new fault. */
export type ReportFault = (
  code: keyof typeof FAULTS,
  source: string,
  cause?: unknown,
  part?: string,
) => void;

/** With no `onError`. Not the cause, which may quote what a person typed or a call holds. */
export function logFault({ code, message }: SubakoError, _sessionId: string): void {
  console.error(`subako-kit: [${code}] ${message}`);
}

export const FaultContext = /* @__PURE__ */ createContext(logFault);

const reported = new WeakMap<RequestedEvent, Set<string>>();

/** Reports each of a request's faults once, however many cards show it and however often they render. */
export function useFaultReporter(card: {
  event: RequestedEvent;
  sessionId?: string | undefined;
}): ReportFault {
  const onFault = useContext(FaultContext);
  const { event, sessionId = "" } = card;
  return (code, source, cause, part) => {
    const known = reported.get(event) ?? new Set();
    const fault = JSON.stringify([code, source, part]);
    if (part !== undefined && known.has(fault)) return;
    reported.set(event, known.add(fault));
    const message = `${JSON.stringify(source.slice(0, LONGEST_NAME))} ${FAULTS[code]}.`;
    // It may be called while rendering, when a handler must not set state.
    queueMicrotask(() => onFault(new SubakoError(code, message, { source, cause }), sessionId));
  };
}
