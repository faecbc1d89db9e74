import { createContext, type ReactNode } from "react";
import { usePartContext } from "../../../card/context.js";
import type { CompleteLocale } from "../../../locales/en.js";
import type { JsonNode } from "../../../protocol/json-tree.js";
import type { Tool, ToolField } from "../../../provider/tool.js";
import type { Highlight } from "../../../ui/text/marked-text.js";
import type { ShownCall } from "../call.js";
import type { Match } from "../find.js";
import type { Layout } from "../layout/heights.js";

/** What every part of one viewer reads. */
export interface Viewer extends Layout {
  call: ShownCall;
  locale: CompleteLocale;
  /** The tool's labels and views. */
  toolFields: Tool["fields"];
  /** Its schema has refused the call, so its views may not fit. */
  isRefused: boolean;
  onViewError: (error: unknown, path: string) => void;
  /** The match that Find is on, and all that holds it. */
  found: (Match & { lineage: JsonNode[] }) | undefined;
}

/** Draws a value in about this many lines. Containers take it as a prop, since they are values too. */
export type DrawValue = (node: JsonNode, room: number) => ReactNode;

export const ViewerContext = /* @__PURE__ */ createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  return usePartContext(ViewerContext, "<Approval.Arguments>");
}

/** The child of this node that holds what Find is on. */
export function childFound({ found }: Viewer, node: JsonNode): JsonNode | undefined {
  return found?.lineage.find(({ parent }) => parent === node);
}

export function highlightsIn({ found }: Viewer, node: JsonNode, isKey: boolean) {
  const isHere = found?.node === node && found.isInKey === isKey;
  return isHere
    ? [{ kind: "found", from: found.from, to: found.to } satisfies Highlight]
    : undefined;
}

/** A value's label and view. Of several paths that match it, the last one's count. */
export function fieldOf({ shapes, toolFields }: Viewer, node: JsonNode): ToolField {
  return Object.assign({}, ...shapes.fields.rulesOf(node).map(({ path }) => toolFields?.[path]));
}
