import { hasValidArgumentsText } from "../../protocol/arguments-text.js";
import type { ApprovalRequested } from "../../protocol/events.js";
import { isObject, tryParse } from "../../protocol/json.js";
import { hasHidden } from "../../ui/hidden-characters.js";
import { outline, type Outline } from "./outline.js";
import { repeatedKeys } from "./repeated-keys.js";
import { hasHiddenString, quoteUnsafe } from "./tokens.js";

const MAX_BYTES = 16 * 2 ** 20;

/** Something about a call that a person should know before allowing it. Each names a message. */
export type CallWarning = "hiddenInName" | "hiddenInArguments" | "repeatedKeys" | "roundedNumbers";
/** Why a call cannot be shown, and so cannot be allowed. Each names a message. */
export type CallProblem = "approvalUnreadable" | "argumentsTooLarge" | "argumentsTooDeep";

export interface ShownCall extends Outline {
  problem?: undefined;
  /** The rows whose object has had their key before. */
  repeated: Set<number>;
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

function isTooLarge(text: string): boolean {
  // A character takes one to three bytes, so most texts need no counting.
  if (text.length * 3 <= MAX_BYTES) return false;
  if (text.length > MAX_BYTES) return true;
  return /[\x80-\uFFFF]/.test(text) && new TextEncoder().encode(text).length > MAX_BYTES;
}

function read(event: ApprovalRequested): Call {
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

  const shape = outline(text);
  if (!shape) return { problem: "argumentsTooDeep" };
  const warnings: CallWarning[] = [];
  if (hasHidden(event.server) || hasHidden(event.tool)) warnings.push("hiddenInName");
  if (hasHiddenString(text)) warnings.push("hiddenInArguments");
  const repeated = repeatedKeys(shape);
  if (repeated.size > 0) warnings.push("repeatedKeys");
  if (!exact && quoteUnsafe(text) !== text) warnings.push("roundedNumbers");
  return { ...shape, repeated, exact, warnings };
}

const calls = new WeakMap<ApprovalRequested, Call>();

/** An approval's call, ready to show. It is read once, however many cards show it. */
export function callOf(event: ApprovalRequested): Call {
  const call = calls.get(event) ?? read(event);
  calls.set(event, call);
  return call;
}

/** The arguments as values, with each number that JavaScript cannot hold as a string of its text. */
export function argumentsOf({ text }: ShownCall): Record<string, unknown> {
  const args = tryParse(quoteUnsafe(text));
  return isObject(args) ? args : {};
}
