import type { Reply } from "../../protocol/bodies.js";
import { errorFromResponse, isRefusal } from "../../protocol/error.js";
import { isResolved, type RequestedEvent } from "../../protocol/events.js";
import { asksTheSame } from "../../protocol/identity.js";
import { checkFlat, readEvent, type FieldCheck } from "../../protocol/read-event.js";
import {
  ends,
  statusAfter,
  type EndingEvent,
  type SubakoRequest,
} from "../../protocol/requests.js";
import type { Source } from "./source.js";

/** The value as the event that ends this asking. An earlier asking's ending does not count. */
function endingOf(
  check: FieldCheck,
  event: RequestedEvent,
  value: unknown,
): EndingEvent | undefined {
  const ending = readEvent(check, value);
  if (typeof ending === "string" || !ends(ending, event)) return undefined;
  return (ending.seq ?? Infinity) > (event.seq ?? -Infinity) ? ending : undefined;
}

function resultOf(event: RequestedEvent, value: unknown): SubakoRequest["result"] {
  const result = readEvent(checkFlat, value);
  if (typeof result === "string" || result.type !== "tool_result") return undefined;
  return result.call_id === event.call_id ? result : undefined;
}

const neverChanges = () => () => {};

/** What an app may say of a request, beside its event. */
export type Told = { [Key in Exclude<keyof SubakoRequest, "event">]?: SubakoRequest[Key] | null };

/** A request whose outcome comes from the app's props, and whose answer goes to its callback. */
export function callbackSource(
  check: FieldCheck,
  event: RequestedEvent,
  previous: RequestedEvent | undefined,
  told: Told,
  deliver: (reply: Reply) => unknown,
): Source {
  const settledBy = endingOf(check, event, told.settledBy);
  const status = settledBy ? statusAfter(settledBy) : told.settledBy ? "pending" : told.status;
  const again = previous?.call_id === event.call_id ? previous : undefined;
  const askedAgain = told.askedAgain ?? (again && (asksTheSame(again, event) ? "same" : "changed"));
  const result = resultOf(event, told.result);
  const snapshot = {
    request: { event, status: status ?? "pending", settledBy, result, askedAgain },
  };

  return {
    subscribe: neverChanges,
    snapshot: () => snapshot,
    async settle(reply) {
      const returned = await deliver(reply);
      if (isFailedResponse(returned)) {
        const error = errorFromResponse(returned, await returned.text().catch(() => ""));
        error.mayHaveArrived = !isRefusal(error.status);
        throw error;
      }
      const ending = endingOf(check, event, returned);
      return ending && isResolved(ending) ? ending : undefined;
    },
  };
}

// Not `instanceof`: a polyfill or another frame has its own `Response`.
function isFailedResponse(value: unknown): value is Response {
  return typeof value === "object" && value !== null && "ok" in value && value.ok === false;
}
