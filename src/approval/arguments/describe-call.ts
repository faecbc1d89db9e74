import type { Descriptions } from "../../card/use-card.js";
import type { Messages } from "../../locales/en.js";
import type { ApprovalRequested } from "../../protocol/events.js";
import type { JsonNode } from "../../protocol/json-tree.js";
import type { Tool } from "../../provider/tool.js";
import { joinSentences } from "../../ui/note.js";
import { shorten } from "../../ui/text/lines.js";
import { withMarks } from "../../ui/text/marks.js";
import type { Fields } from "../tools/fields.js";
import { inspectCall, isDangerous } from "../tools/inspect-call.js";
import { isShortList } from "./layout/simple-values.js";

const MOST_VALUES = 12;
const LONGEST_TEXT = 60;

function* describeInside(
  { children }: JsonNode,
  fields: Fields,
  messages: Messages,
): Generator<string> {
  for (const node of children) {
    const key = shorten(node.key ?? "", LONGEST_TEXT);
    if (fields.masks(node)) {
      yield `${key} ${messages.secret}`;
    } else if (node.type === "object" && node.children.length > 0) {
      yield key;
      yield* describeInside(node, fields, messages);
    } else {
      const isCounted = node.children.length > 0 && !isShortList(node, fields);
      yield `${key} ${isCounted ? messages.items(node.children.length) : shorten(node.content, LONGEST_TEXT)}`;
    }
  }
}

/** A call's first values, on one line: `amount 5000, order_id ord_1042`. */
export function describeArguments(
  event: ApprovalRequested,
  tool: Tool | undefined,
  messages: Messages,
): string {
  const { call, fields } = inspectCall(event, tool);
  const values: string[] = [];
  for (const value of call ? describeInside(call.root, fields, messages) : []) {
    if (values.push(values.length < MOST_VALUES ? value : "…") > MOST_VALUES) break;
  }
  return values.join(", ").replace(/[\t\n\r ]+/g, " ");
}

/** A call as text to be spoken, which tells its card from the next. Its warnings come first. */
export function describeCall(
  event: ApprovalRequested,
  tool: Tool | undefined,
  messages: Messages,
): Descriptions {
  const inspection = inspectCall(event, tool);
  const warnings = inspection.warnings.map((warning) => messages[warning]);
  const risk = tool && isDangerous(tool, inspection) && messages.dangerous;
  const values = withMarks(describeArguments(event, tool, messages));
  const describe = (name?: string) =>
    joinSentences([...warnings, [risk, tool?.title, name, values].filter(Boolean).join(", ")]);
  // The card is already named after the tool.
  return { card: describe(), buttons: describe(withMarks(shorten(event.tool, LONGEST_TEXT))) };
}

/** Where a value is in its call, as text to be spoken: `auth, tokens, 0`. */
export function describePath({ lineage }: JsonNode): string {
  // The top of the call has no key, and nor has the top of JSON inside a string.
  const steps = lineage.filter(({ parent }) => parent && parent.type !== "string");
  return withMarks(
    steps.map(({ key, index }) => shorten(key ?? `${index}`, LONGEST_TEXT)).join(", "),
  );
}
