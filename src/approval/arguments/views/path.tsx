import { Fragment } from "react";
import type { JsonNode } from "../../../protocol/json-tree.js";
import { Name } from "../../../ui/text/name.js";
import { fieldOf, highlightsIn, useViewer } from "./context.js";
import { isLong } from "./long-words.js";

/** Some keys and indexes, one inside the other: `heading › runs › 0`. */
export function Path({ nodes }: { nodes: readonly JsonNode[] }) {
  const viewer = useViewer();
  const steps = nodes.map((node, at) => (
    <Fragment key={at}>
      {at > 0 && <span className="sbk-faint"> › </span>}
      {node.key === undefined ? (
        <span className="sbk-index">{node.index}</span>
      ) : (
        <Name text={node.key} highlights={highlightsIn(viewer, node, true)} />
      )}
      {node.isRepeat && <span className="sbk-mark">{viewer.locale.messages.repeated}</span>}
    </Fragment>
  ));
  return (
    <span className="sbk-path" data-long={isLong(nodes.map(({ key }) => key).join(" "), "word")}>
      {steps}
    </span>
  );
}

/** A path, after the app's label for the value at its end. */
export function LabelledPath({
  nodes,
  of = nodes.at(-1),
}: {
  nodes: readonly JsonNode[];
  of?: JsonNode | undefined;
}) {
  const viewer = useViewer();
  const label = of && fieldOf(viewer, of).label;
  if (!label) return <Path nodes={nodes} />;
  return (
    <>
      <span className="sbk-label">{label}</span>{" "}
      <span className="sbk-real">
        <Path nodes={nodes} />
      </span>
    </>
  );
}
