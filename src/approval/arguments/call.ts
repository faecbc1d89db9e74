import {
  ARGUMENTS_TOO_LARGE,
  hasValidArgumentsText,
  isTooLarge,
} from "../../protocol/arguments-text.js";
import type { ApprovalRequested } from "../../protocol/events.js";
import { quoteUnsafeNumbers } from "../../protocol/json-text.js";
import { parseTree, walkTree, type JsonNode } from "../../protocol/json-tree.js";
import { hasHidden, hasLookAlikes, isCommonText } from "../../ui/text/marks.js";

/** A warning about a call, to show before the user allows it. Each value is a message key. */
export type CallWarning =
  | "hiddenInName"
  | "hiddenInArguments"
  | "lookAlikes"
  | "repeatedKeys"
  | "roundedNumbers"
  | "unexpectedArguments";
/** Why a call cannot be shown, and so cannot be allowed. Each value is a message key. */
export type CallProblem = "approvalUnreadable" | "argumentsTooLarge" | "argumentsTooDeep";

export interface ShownCall {
  problem?: undefined;
  /** The arguments as JSON. */
  text: string;
  root: JsonNode;
  /** `text` is what the wire carried, and was not rebuilt from parsed values. */
  exact: boolean;
  warnings: CallWarning[];
}

export type Call = ShownCall | { problem: CallProblem };

/** JSON for parsed arguments. A number too large for JavaScript would come out as `null`. */
function rebuild(args: Record<string, unknown>): string {
  // A replacer is several times slower, and is needed only if something came out that way.
  const plain = JSON.stringify(args);
  if (!plain.includes("null")) return plain;
  const stand = `infinity-${Math.random()}`;
  const text = JSON.stringify(args, (_, value: unknown) =>
    value === Infinity ? stand : value === -Infinity ? `-${stand}` : value,
  );
  return text.replaceAll(`"${stand}"`, "1e999").replaceAll(`"-${stand}"`, "-1e999");
}

function findWarnings({ server, tool }: ApprovalRequested, root: JsonNode, exact: boolean) {
  const warnings = new Set<CallWarning>();
  const check = (text: string, isName: boolean, hidden: CallWarning) => {
    if (hasHidden(text, isName)) warnings.add(hidden);
    if (hasLookAlikes(text)) warnings.add("lookAlikes");
  };
  check(server, true, "hiddenInName");
  check(tool, true, "hiddenInName");

  // Most calls have nothing to find, so one look at the whole text comes before any at its strings.
  const isPlain = isCommonText(root.text) && !/\\[ubfnrt]/.test(root.text);
  walkTree(root, (node) => {
    if (node.isRepeat) warnings.add("repeatedKeys");
    if (isPlain) return;
    check(node.key ?? "", true, "hiddenInArguments");
    if (node.type === "string") check(node.content, false, "hiddenInArguments");
  });
  if (!exact && quoteUnsafeNumbers(root.text) !== root.text) warnings.add("roundedNumbers");
  return [...warnings];
}

function read(event: ApprovalRequested): Call {
  if (event.unreadable === ARGUMENTS_TOO_LARGE) return { problem: "argumentsTooLarge" };
  if (event.unreadable) return { problem: "approvalUnreadable" };
  const given = event.arguments_text;
  const exact = typeof given === "string";
  let text: string;
  try {
    text = exact ? given : rebuild(event.arguments);
  } catch (error) {
    // A cycle or a BigInt is a TypeError. Browsers differ on what they throw when out of stack.
    return { problem: error instanceof TypeError ? "approvalUnreadable" : "argumentsTooDeep" };
  }
  if (isTooLarge(text)) return { problem: "argumentsTooLarge" };
  if (exact && !hasValidArgumentsText(event)) return { problem: "approvalUnreadable" };

  const root = parseTree(text);
  if (!root) return { problem: "argumentsTooDeep" };
  return { text, root, exact, warnings: findWarnings(event, root, exact) };
}

const calls = new WeakMap<ApprovalRequested, Call>();

/** An approval's call, ready to show. It is read once, however many cards show it. */
export function callOf(event: ApprovalRequested): Call {
  const call = calls.get(event) ?? read(event);
  calls.set(event, call);
  return call;
}
