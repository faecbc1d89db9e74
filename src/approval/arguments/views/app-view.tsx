import type { JsonNode } from "../../../protocol/json-tree.js";
import type { ArgumentValue } from "../../../provider/tool.js";
import { useIsHydrated } from "../../../provider/use-store.js";
import { ErrorBoundary } from "../../../ui/error-boundary.js";
import { selectNodes } from "../../tools/fields.js";
import { fieldOf, useViewer } from "./context.js";
import { mayBeRounded } from "./scalar.js";

/** What the tool's view makes of a value. The plain value follows it, and stands alone if this is empty. */
export function AppView({ node }: { node: JsonNode }) {
  const viewer = useViewer();
  const { call, shapes, isRefused, locale } = viewer;
  const timeZone = useIsHydrated() ? undefined : "UTC";
  const { view: View } = fieldOf(viewer, node);
  const read = (from: JsonNode | undefined): ArgumentValue | undefined =>
    from && !shapes.fields.conceals(from) && !mayBeRounded(call, from)
      ? { text: from.text, value: from.parse() }
      : undefined;
  const own = View && !isRefused ? read(node) : undefined;
  if (!View || "kind" in View || !own) return null;

  const getArgument = (path: string) => {
    const [only, other] = selectNodes(call.root, path);
    return other ? undefined : read(only);
  };
  return (
    <span className="sbk-view">
      <ErrorBoundary
        onError={(error) =>
          viewer.onViewError(error, shapes.fields.rulesOf(node).at(-1)?.path ?? "")
        }
      >
        <View
          {...own}
          {...{ getArgument, locale, timeZone }}
          getSibling={(key) => read(node.parent?.member(key))}
        />
      </ErrorBoundary>
    </span>
  );
}
