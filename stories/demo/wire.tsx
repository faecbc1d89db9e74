import { useSyncExternalStore } from "react";
import type { Logged } from "subako-kit";
import { mock } from "./backend.js";

function Event({ event }: { event: Logged }) {
  const { seq, type, arguments_text, ...fields }: Record<string, unknown> = { ...event };
  const rest = JSON.stringify({ ...fields, arguments: undefined }, null, 2);
  return (
    <details className="host-code">
      <summary>
        <span className="demo-seq">{String(seq)}</span> {String(type)}
      </summary>
      {typeof arguments_text === "string" ? `${rest}\narguments: ${arguments_text}` : rest}
    </details>
  );
}

/** What went over the wire: the log's events, and the bodies that the page posted. */
export function Wire({ sessionId, events }: { sessionId: string; events: Logged[] }) {
  useSyncExternalStore(mock.subscribe, () => mock.posted.length);
  const posted = mock.posted.filter((post) => post.sessionId === sessionId && post.callId);
  return (
    <div className="demo-wire">
      <section className="demo-panel" aria-label="Log">
        <h2 className="demo-heading">The session’s log</h2>
        <div className="demo-scroll">
          {events.map((event) => (
            <Event key={event.seq} event={event} />
          ))}
        </div>
      </section>
      <section className="demo-panel" aria-label="Posted">
        <h2 className="demo-heading">What the kit posted</h2>
        <div className="demo-scroll">
          {posted.length === 0 && <span className="demo-seq">Nothing yet.</span>}
          {posted.map(({ path, status, body }, index) => (
            <details key={index} className="host-code" open>
              <summary>
                <span className="demo-seq">{status}</span> POST …/
                {path.split("/").slice(4).join("/")}
              </summary>
              {JSON.stringify(body, null, 2)}
            </details>
          ))}
        </div>
      </section>
    </div>
  );
}
