import type { Tool } from "../../provider/tool.js";

/** Describes a tool for the `tools` setting. Its callbacks take the type of its `args` schema. */
export function defineTool<Args = Record<string, unknown>>(tool: Tool<Args>): Tool {
  // Its callbacks are only ever given arguments that its schema has accepted.
  return tool as Tool;
}
