import type { ApprovalRequested } from "../../protocol/events.js";
import { decodeString, opens } from "../../protocol/json-text.js";
import { withMarks } from "../../ui/hidden-characters.js";
import { callOf } from "./call.js";
import { rowAt } from "./outline.js";

const MOST_ROWS = 12;
const LONGEST_TOKEN = 60;

/** A call's first values, as text to be spoken: `issue_refund, amount 5000, order_id ord_1042`. */
export function describeCall(event: ApprovalRequested): string | undefined {
  const call = callOf(event);
  if (call.problem) return undefined;
  const token = (start: number, end: number) =>
    end - start > LONGEST_TOKEN
      ? `${call.text.slice(start, start + LONGEST_TOKEN)}…`
      : readToken(call.text.slice(start, end));

  const rows = call.starts.slice(0, MOST_ROWS).map((_, index) => {
    const { start, keyEnd, valueStart, end } = rowAt(call, index);
    const value = opens(call.text.charCodeAt(valueStart)) ? "" : token(valueStart, end);
    return `${token(start, keyEnd)} ${value}`.trim();
  });
  const rest = call.starts.length > MOST_ROWS ? ["…"] : [];
  return withMarks([event.tool, ...rows.filter(Boolean), ...rest].join(", "));
}

function readToken(token: string): string {
  return token.startsWith('"') ? decodeString(token) : token;
}
