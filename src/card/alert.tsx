import { SubakoError } from "../protocol/error.js";
import { Button } from "../ui/button.js";
import { joinSentences, NoteBody } from "../ui/note.js";
import { part } from "../ui/part.js";
import { ConnectionLine } from "./connection-line.js";
import { useCardState } from "./context.js";
import type { CardState } from "./use-card.js";

function showsTrouble({ trouble, status }: CardState): boolean {
  return trouble !== undefined && (status === "pending" || status === "loading");
}

/** An app's own rule has said no, and its message says why better than the kit's can. */
function isRefusal(error: unknown): boolean {
  return error instanceof SubakoError && error.status === 403 && error.code !== "http_error";
}

export function hasAlert(card: CardState): boolean {
  return card.failure !== undefined || showsTrouble(card) || card.reading;
}

/** Shows why the last answer failed to send, or else a connection problem that affects the card. */
export const Alert = /* @__PURE__ */ part("Alert", "div", () => {
  const card = useCardState();
  const { failure, expandFailure, answer, earlierAnswer, trouble, status, locale } = card;
  const { messages } = locale;
  if (failure) {
    const { kind, detail, retryAfterMs } = failure;
    const text = joinSentences([
      // In brief, the cause comes first, since the end may be cut off.
      answer && !expandFailure ? messages.youPressed(messages[answer]) : undefined,
      messages[kind],
      retryAfterMs ? messages.retryAfter(Math.ceil(retryAfterMs / 1000)) : undefined,
      earlierAnswer && messages.earlierMayHaveArrived(messages[earlierAnswer]),
    ]);
    const lines =
      expandFailure && detail && isRefusal(failure.error)
        ? { text: detail, detail: text }
        : { text, detail };
    const children = (
      <NoteBody {...lines}>
        {expandFailure && (
          <Button look="link" onClick={expandFailure}>
            {messages.details}
          </Button>
        )}
      </NoteBody>
    );
    const brief = expandFailure && "";
    return {
      role: "alert",
      className: "sbk-note",
      "data-tone": "danger",
      "data-brief": brief,
      children,
    };
  }
  if (trouble && showsTrouble(card)) {
    return { children: <ConnectionLine connection={trouble} messages={messages} /> };
  }
  if (!card.reading) return null;
  const text = status === "sending" ? messages.readingBeforeSend : messages.stillReading;
  return { children: <output className="sbk-quiet">{text}</output> };
});
