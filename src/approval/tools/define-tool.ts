import type { Tool } from "../../provider/tool.js";

/** Defines a tool for the `tools` prop. The types of its callbacks come from its `args` schema. */
export function defineTool<Args = Record<string, unknown>>(tool: Tool<Args>): Tool {
  // Its callbacks are only ever given arguments that its schema has accepted.
  return tool as Tool;
}
