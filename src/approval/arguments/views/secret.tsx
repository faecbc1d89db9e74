import { useState, type ReactNode } from "react";
import { Button } from "../../../ui/button.js";
import { MASK } from "../../tools/fields.js";
import { useViewer } from "./context.js";

/** A mask of a fixed length, and the button that lifts it. */
export function Secret({ children }: { children: ReactNode }) {
  const { messages } = useViewer().locale;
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
      <Button look="inlineLink" onClick={() => setIsRevealed(!isRevealed)}>
        {isRevealed ? messages.hide : messages.reveal}
      </Button>
    </>
  );
}
