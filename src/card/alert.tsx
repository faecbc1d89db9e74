import { joinSentences, NoteBody } from "../ui/note.js";
import { part } from "../ui/part.js";
import { ConnectionLine } from "./connection-line.js";
import { useCardState } from "./context.js";

/** The last failure to send, or else what the session's connection is doing, if that matters. */
export const Alert = /* @__PURE__ */ part("Alert", "div", () => {
  const { failure, answer, earlierAnswer, trouble, reading, status, locale } = useCardState();
  const { messages } = locale;
  if (failure) {
    const { kind, detail, retryAfterMs } = failure;
    const lines = [
      answer && messages.youPressed(messages[answer]),
      messages[kind],
      retryAfterMs ? messages.retryAfter(Math.ceil(retryAfterMs / 1000)) : undefined,
      earlierAnswer && messages.earlierMayHaveArrived(messages[earlierAnswer]),
    ];
    const children = <NoteBody text={joinSentences(lines)} detail={detail} />;
    return { role: "alert", className: "sbk-note", "data-tone": "danger", children };
  }
  if (trouble && (status === "pending" || status === "loading")) {
    return { children: <ConnectionLine connection={trouble} messages={messages} /> };
  }
  if (!reading) return null;
  const text = status === "sending" ? messages.readingBeforeSend : messages.stillReading;
  return { children: <output className="sbk-quiet">{text}</output> };
});
