import { textOf } from "../protocol/events.js";
import { Button } from "../ui/button.js";
import { CopyButton } from "../ui/copy-button.js";
import { joinSentences, NoteBody } from "../ui/note.js";
import { useCardState } from "./context.js";

/** Tells a person that their answer did not apply or its call failed, and hands back what they typed. */
export function UnsentNotice() {
  const { notice, held, result, answer, earlierAnswer, unsent, dismiss, locale } = useCardState();
  const { messages } = locale;
  // A held receipt says that its call failed in the room that it has.
  if ((!notice || (held && notice === "callFailed")) && !unsent) return null;
  const isFailedCall = notice === "callFailed";
  const output = isFailedCall
    ? result?.content.flatMap((block) => textOf(block) ?? []).join("\n")
    : undefined;
  const text = isFailedCall
    ? messages.callFailed
    : notice
      ? joinSentences([
          answer && messages.youPressed(messages[answer]),
          messages[notice],
          earlierAnswer && messages.earlierArrived(messages[earlierAnswer]),
        ])
      : messages.unsent;
  return (
    <div className="sbk-leftover">
      <div role="alert" className="sbk-note" data-tone="warning">
        <NoteBody text={text} detail={output} />
      </div>
      {unsent && (
        <div className="sbk-inset sbk-text" dir="auto" translate="no">
          {unsent}
        </div>
      )}
      <div className="sbk-tools">
        {unsent && <CopyButton text={unsent} messages={messages} />}
        <Button look="link" onClick={dismiss}>
          {messages.dismiss}
        </Button>
      </div>
    </div>
  );
}
