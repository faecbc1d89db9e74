import type { ApprovalRequested } from "../../protocol/events.js";
import type { JsonNode } from "../../protocol/json-tree.js";
import { shorten } from "../../ui/text/lines.js";
import { withMarks } from "../../ui/text/marks.js";
import type { Fields } from "../tools/fields.js";
import { callOf } from "./call.js";

const MOST_VALUES = 12;
const LONGEST_TEXT = 60;

function* describeInside({ children }: JsonNode, fields: Fields): Generator<string> {
  for (const node of children) {
    const isMasked = fields.masks(node);
    const value = isMasked || node.children.length > 0 ? "" : node.content;
    yield `${shorten(node.key ?? "", LONGEST_TEXT)} ${shorten(value, LONGEST_TEXT)}`.trim();
    if (!isMasked) yield* describeInside(node, fields);
  }
}

/** A call's first values, as text to be spoken: `issue_refund, amount 5000, order_id ord_1042`. */
export function describeCall(event: ApprovalRequested, fields: Fields): string | undefined {
  const call = callOf(event);
  if (call.problem) return undefined;
  const values: string[] = [];
  for (const value of describeInside(call.root, fields)) {
    if (values.push(values.length < MOST_VALUES ? value : "…") > MOST_VALUES) break;
  }
  return withMarks([shorten(event.tool, LONGEST_TEXT), ...values.filter(Boolean)].join(", "));
}
