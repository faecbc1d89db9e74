import type { ApprovalRequested } from "../../protocol/events.js";
import { isObject } from "../../protocol/json.js";
import type { Tool } from "../../provider/tool.js";
import { tryCall } from "../../ui/error-boundary.js";
import { callOf, type CallProblem, type CallWarning, type ShownCall } from "../arguments/call.js";
import { Fields, type FieldRule } from "./fields.js";

type Args = Record<string, unknown>;

/** A call, as its tool's definition sees it. */
export interface Inspection {
  call: ShownCall | undefined;
  problem: CallProblem | undefined;
  warnings: readonly CallWarning[];
  /** The tool's schema has refused it. */
  isRefused: boolean;
  /** Why: its issues, or what it threw. */
  refusal: unknown;
  fields: Fields;
  /** What the tool's callbacks get. Undefined if it could mislead them. */
  getArgs: () => Args | undefined;
}

/** Remembers what is worked out for each event, for as long as it is asked with the same key. */
function memoizeByEvent<T>() {
  const known = new WeakMap<ApprovalRequested, { key: unknown; value: T }>();
  return (event: ApprovalRequested, key: unknown, compute: () => T): T => {
    const last = known.get(event);
    const current = last && last.key === key ? last : { key, value: compute() };
    known.set(event, current);
    return current.value;
  };
}

const parsedArgs = /* @__PURE__ */ memoizeByEvent<unknown>();
const refusals = /* @__PURE__ */ memoizeByEvent<unknown>();
const matchedFields = /* @__PURE__ */ memoizeByEvent<Fields>();

function findRefusal(schema: NonNullable<Tool["args"]>, args: unknown): unknown {
  try {
    const result = schema["~standard"].validate(args);
    if (!(result instanceof Promise)) return result.issues;
    // A card cannot wait for it, and so has no use for its rejection either.
    result.catch(() => {});
    return new TypeError("A tool's args schema must be synchronous.");
  } catch (error) {
    return error ?? [];
  }
}

function rulesOf(tool: Tool | undefined, isRefused: boolean): FieldRule[] {
  return Object.entries(tool?.fields ?? {}).map(([path, { view }]) => {
    const applies = view && "kind" in view && (view.kind === "secret" || !isRefused);
    return { path, view: applies ? view : undefined };
  });
}

export function inspectCall(event: ApprovalRequested, tool: Tool | undefined): Inspection {
  const read = callOf(event);
  const call = read.problem ? undefined : read;
  const parse = () => parsedArgs(event, call, () => call?.root.parse());
  const schema = call && tool?.args;
  const refusal = schema && refusals(event, schema, () => findRefusal(schema, parse()));
  const isRefused = refusal !== undefined;
  const warnings: CallWarning[] = [
    ...(call?.warnings ?? []),
    ...(isRefused ? ["unexpectedArguments" as const] : []),
  ];

  // By content, so that tools which are written inline do not lay the call out again.
  const rules = rulesOf(tool, isRefused);
  const fields = matchedFields(event, JSON.stringify(rules), () => new Fields(call?.root, rules));

  // The tool may read a repeated key, or a number that has been rounded, in another way.
  const isAmbiguous = warnings.includes("repeatedKeys") || warnings.includes("roundedNumbers");
  const getArgs = () => {
    const args = isRefused || isAmbiguous ? undefined : parse();
    return isObject(args) ? args : undefined;
  };
  return { call, problem: read.problem, warnings, isRefused, refusal, fields, getArgs };
}

/** A function that throws, or that cannot be given the arguments, counts as true. */
export function isDangerous(
  { danger = false }: Tool,
  { getArgs }: Inspection,
  onError?: (error: unknown) => void,
): boolean {
  if (typeof danger !== "function") return danger;
  const args = getArgs();
  return !args || (tryCall(() => Boolean(danger(args)), onError) ?? true);
}
