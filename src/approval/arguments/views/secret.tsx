import { useState, type ReactNode } from "react";
import type { JsonNode } from "../../../protocol/json-tree.js";
import { Button } from "../../../ui/button.js";
import { MASK } from "../../tools/fields.js";
import { describePath } from "../describe-call.js";
import { fieldOf, useViewer } from "./context.js";

/** A mask of a fixed length, and the button that lifts it. */
export function Secret({ node, children }: { node: JsonNode; children: ReactNode }) {
  const viewer = useViewer();
  const { messages } = viewer.locale;
  const description = [fieldOf(viewer, node).label, describePath(node)].filter(Boolean).join(", ");
  const [isRevealed, setIsRevealed] = useState(false);
  return (
    <>
      {isRevealed ? (
        children
      ) : (
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn with text
        <span role="img" aria-label={messages.secret}>
          <span aria-hidden>{MASK}</span>
        </span>
      )}
      <Button
        look="inlineLink"
        aria-description={description}
        onClick={() => setIsRevealed(!isRevealed)}
      >
        {isRevealed ? messages.hide : messages.reveal}
      </Button>
    </>
  );
}
