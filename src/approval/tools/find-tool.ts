import type { ApprovalRequested } from "../../protocol/events.js";
import type { Tool } from "../../provider/tool.js";

function merge<T extends object>(base: T | undefined, over: T): T {
  const given = Object.entries(over).filter(([, value]) => value !== undefined);
  return { ...over, ...base, ...Object.fromEntries(given) };
}

/** Fields are merged one by one, so that an exact definition does not unmask a secret by omission. */
function mergeTools(base: Tool, over: Tool): Tool {
  const fields = Object.entries(over.fields ?? {}).map(
    ([path, field]) => [path, merge(base.fields?.[path], field)] as const,
  );
  return { ...merge(base, over), fields: { ...base.fields, ...Object.fromEntries(fields) } };
}

/** A call's definition: the first exact one, merged over the first of each that has a `"*"`. */
export function findTool(tools: readonly Tool[], event: ApprovalRequested): Tool | undefined {
  const matches = ["*", event.tool].flatMap((tool) =>
    ["*", event.server].flatMap(
      (server) => tools.find((other) => other.server === server && other.tool === tool) ?? [],
    ),
  );
  return matches.length > 0 ? matches.reduce(mergeTools) : undefined;
}
