import type { Reply } from "../../protocol/bodies.js";
import { errorFromResponse, isRejection } from "../../protocol/error.js";
import { isResolved, type RequestedEvent, type ToolResult } from "../../protocol/events.js";
import { readEvent } from "../../protocol/read-event.js";
import {
  ends,
  statusAfter,
  type EndingEvent,
  type SubakoRequest,
} from "../../protocol/requests.js";
import type { RequestSource } from "./source.js";

/**
 * The state of a request, for a card with `onDecide` or `onRespond`. `requestsFrom` computes these
 * from your own copy of the log.
 *
 * @property status With `onDecide` or `onRespond`: the request's status in your log. `settledBy`
 *   overrides it. Default: `"pending"`.
 * @property settledBy With `onDecide` or `onRespond`: the event that ended the request.
 * @property result With `onDecide` or `onRespond`: what the tool call returned.
 * @property noResult With `onDecide` or `onRespond`: the call was allowed, but its run ended with
 *   no result.
 * @property askedAgain With `onDecide` or `onRespond`: the run has asked about this call before,
 *   with the same or with changed content.
 */
export type ControlledProps = {
  [Key in Exclude<keyof SubakoRequest, "event">]?: SubakoRequest[Key] | null;
};

/** The value as the event that ends this request. An earlier request's ending does not count. */
function readEnding(event: RequestedEvent, value: unknown): EndingEvent | undefined {
  const ending = readEvent(value);
  if (typeof ending === "string" || !ends(ending, event)) return undefined;
  return (ending.seq ?? Infinity) > (event.seq ?? -Infinity) ? ending : undefined;
}

function readResult(event: RequestedEvent, value: unknown): ToolResult | undefined {
  const result = readEvent(value);
  if (typeof result === "string" || result.type !== "tool_result") return undefined;
  return result.call_id === event.call_id ? result : undefined;
}

export function requestFromProps(event: RequestedEvent, props: ControlledProps): SubakoRequest {
  const settledBy = readEnding(event, props.settledBy);
  // A status that came with another request's ending is that request's too.
  const status = settledBy ? statusAfter(settledBy) : props.settledBy ? "pending" : props.status;
  return {
    event,
    status: status ?? "pending",
    settledBy,
    result: readResult(event, props.result),
    noResult: props.noResult ?? undefined,
    askedAgain: props.askedAgain ?? undefined,
  };
}

// Not `instanceof`: a polyfill or another frame has its own `Response`.
function isFailedResponse(value: unknown): value is Response {
  return typeof value === "object" && value !== null && "ok" in value && value.ok === false;
}

/** A request that only changes with the app's props, and whose answer goes to the app's callback. */
export function createPropsSource(
  request: SubakoRequest | undefined,
  onSend: (reply: Reply) => unknown,
): RequestSource {
  return {
    subscribe: () => () => {},
    getSnapshot: () => request,
    async send(reply) {
      const returned = await onSend(reply);
      if (isFailedResponse(returned)) {
        const error = errorFromResponse(returned, await returned.text().catch(() => ""));
        error.mayHaveArrived = !isRejection(error.status);
        throw error;
      }
      const ending = request && readEnding(request.event, returned);
      return ending && isResolved(ending) ? ending : undefined;
    },
  };
}
