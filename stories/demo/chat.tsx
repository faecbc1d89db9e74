import { useEffect, useRef, useState, type SubmitEvent } from "react";
import { RequestCard, SafeText, textOf, type Logged } from "subako-kit";
import { sendMessage } from "./backend.js";

/** A message's words. One that only holds a tool call has none. */
function wordsIn(event: Logged): string {
  return "message" in event ? event.message.content.map(textOf).join("") : "";
}

function Turn({ sessionId, event }: { sessionId: string; event: Logged }) {
  switch (event.type) {
    case "approval_requested":
    case "input_requested":
      return <RequestCard sessionId={sessionId} event={event} />;
    case "message_user":
    case "message_assistant":
      return (
        wordsIn(event) && (
          <p className="demo-message" data-role={event.message.role}>
            <SafeText>{wordsIn(event)}</SafeText>
          </p>
        )
      );
    default:
      return null;
  }
}

/** An app's own chat. The kit's part in it is one line: `RequestCard`, in the transcript. */
export function Chat({ sessionId, events }: { sessionId: string; events: Logged[] }) {
  const [text, setText] = useState("");
  const composer = useRef<HTMLInputElement>(null);
  const transcript = useRef<HTMLDivElement>(null);
  useEffect(() => composer.current?.focus({ preventScroll: true }), []);

  // Scrolls to the newest message, which for a tall card shows its top.
  const messages = events.filter(wordsIn).length;
  useEffect(() => {
    const timer = setTimeout(() => {
      const newest =
        transcript.current?.querySelectorAll<HTMLElement>(".demo-message")[messages - 1];
      transcript.current?.scrollTo({ top: (newest?.offsetTop ?? 0) - 140, behavior: "smooth" });
    }, 100);
    return () => clearTimeout(timer);
  }, [messages]);

  const onSubmit = (submit: SubmitEvent) => {
    submit.preventDefault();
    if (text.trim() !== "") void sendMessage(sessionId, text);
    setText("");
  };
  return (
    <section className="demo-panel" aria-label="Chat">
      <h2 className="demo-heading">Box office support</h2>
      <div className="demo-scroll demo-transcript" ref={transcript}>
        {events.map((event) => (
          <Turn key={event.seq} sessionId={sessionId} event={event} />
        ))}
      </div>
      <form className="demo-composer" onSubmit={onSubmit}>
        <input
          ref={composer}
          aria-label="Message"
          placeholder="Write a message"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="host-button">Send</button>
      </form>
    </section>
  );
}
