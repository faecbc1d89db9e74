import { memo } from "react";
import type { Messages } from "../locales/en.js";
import { Button } from "../ui/button.js";
import { SafeText } from "../ui/text/safe-text.js";
import type { QuestionState } from "./use-question.js";

interface PromptProps extends Pick<QuestionState, "question" | "labelId" | "clear"> {
  /** Say that it may be left out. */
  optional: boolean;
  messages: Messages;
}

/** What stands above a question's control. A keystroke does not draw it again. */
export const Prompt = /* @__PURE__ */ memo(function Prompt(props: PromptProps) {
  const { question, labelId, clear, optional, messages } = props;
  return (
    <>
      {question.header && (
        <div className="sbk-eyebrow">
          <SafeText lines={2}>{question.header}</SafeText>
        </div>
      )}
      <div className="sbk-prompt-row">
        <span className="sbk-strong sbk-text" id={labelId}>
          <SafeText lines={16}>{question.prompt}</SafeText>
        </span>{" "}
        {optional && <span className="sbk-muted">{messages.optional}</span>}
        {clear && (
          <Button look="link" aria-describedby={labelId} onClick={clear}>
            {messages.clear}
          </Button>
        )}
      </div>
    </>
  );
});
