import { createParser } from "eventsource-parser";
import {
  createClient,
  FormRenderer,
  PendingRequests,
  RequestHistory,
  RequestInbox,
  SubakoKitProvider,
  useApproval,
  useConnection,
  useInputForm,
  usePendingRequests,
  useRequests,
} from "subako-kit";
import { approvalRequested, createMockSubako, inputRequested } from "subako-kit/mock";
import { afterFrame, cardCount, layOut, main, render, time, until } from "./timing.js";

const within = (client, children, props) => (
  <SubakoKitProvider client={client} {...props}>
    {children}
  </SubakoKitProvider>
);
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

function showUntil(count, element) {
  const shown = until(() => cardCount() >= count);
  return time(() => (render(element), shown.then(layOut)));
}

export function openLog({ baseUrl, sessionId, token }) {
  return showUntil(
    1,
    within(
      createClient({ baseUrl, getToken: () => token }),
      <PendingRequests sessionId={sessionId} />,
    ),
  );
}

/** 10,000 events that have nothing to do with a request, and then one that does. */
export async function liveEvents({ reader }) {
  const content = [
    { type: "text", data: { text: "Looking into the order, and its three shipments." } },
  ];
  const kinds = [
    { type: "message_assistant", message: { role: "assistant", content } },
    { type: "tool_call", name: "search", arguments: { query: "order 1042", limit: 10 } },
    { type: "tool_result", content, is_error: false },
  ];
  const events = [
    ...times(10_000, (at) => ({ call_id: `call_${at - (at % 3)}`, ...kinds[at % 3] })),
    inputRequested(),
  ];
  const frames = events.map(
    (event, at) =>
      `id: ${at + 1}\nevent: ${event.type}\ndata: ${JSON.stringify({ seq: at + 1, created_at: "2030-01-01T00:00:00Z", ...event })}\n\n`,
  );
  const chunks = times(1001, (at) =>
    new TextEncoder().encode(frames.slice(at * 10, at * 10 + 10).join("")),
  );
  let start;
  const open = () => {
    start = performance.now();
    return new Response(
      new ReadableStream({ start: (stream) => chunks.forEach((chunk) => stream.enqueue(chunk)) }),
    );
  };

  await new Promise((done) => {
    if (reader === "kit") {
      const fetch = async (url) =>
        url.includes("stream") ? open() : Response.json({ items: [], next_cursor: null });
      const Connection = () => useConnection("session").status;
      return render(
        within(createClient({ baseUrl: "/", fetch }), <Connection />, { onRequest: done }),
      );
    }
    const parser = createParser({
      onEvent: ({ data }) => JSON.parse(data).type === "input_requested" && done(),
    });
    const decoder = new TextDecoder();
    void open().body.pipeTo(
      new WritableStream({
        write: (chunk) => parser.feed(decoder.decode(chunk, { stream: true })),
      }),
    );
  });
  return performance.now() - start;
}

function sessionWith(mock, count, settled) {
  const session = mock.createSession();
  for (let asked = 0; asked < count; asked++) {
    const { event } = session.requestApproval();
    if (settled) session.resolveApproval(event.call_id, { decision: "allow" });
  }
  return session.id;
}

const HOOKS = {
  useRequests: ({ id }) => useRequests(id).length,
  usePendingRequests: ({ id }) => usePendingRequests(id).length,
  useConnection: ({ id }) => useConnection(id).status,
  useApproval: ({ event }) => useApproval({ event, onDecide() {} }).status,
  useInputForm: ({ event }) => useInputForm({ event, onRespond() {} }).status,
};

/** Each sets something up at a size, and returns the work to time. */
const SCALED = {
  inbox(mock, client, size) {
    const sessions = times(size, (at) => ({ id: sessionWith(mock, 1), label: `Order ${at}` }));
    return () => showUntil(size, within(client, <RequestInbox sessions={sessions} />));
  },
  history(mock, client, size) {
    const id = sessionWith(mock, size, true);
    return () => showUntil(size, within(client, <RequestHistory sessionId={id} pageSize={size} />));
  },
  pending(mock, client, size) {
    const id = sessionWith(mock, size);
    return () => showUntil(size, within(client, <PendingRequests sessionId={id} />));
  },
  hook(mock, client, size, name) {
    const id = sessionWith(mock, 20);
    const build = name === "useInputForm" ? inputRequested : approvalRequested;
    const Hook = HOOKS[name];
    const all = times(size, (at) => <Hook key={at} id={id} event={build({ call_id: `${at}` })} />);
    const ready = until(() => /20$|connected$|pending$/.test(main.lastChild.textContent));
    return () => time(() => (render(within(client, all)), ready.then(afterFrame)));
  },
  drafts(mock, client, size) {
    const draft = JSON.stringify({
      version: 1,
      savedAt: Date.now(),
      entries: [{ value: "Typed ".repeat(50) }],
    });
    const cards = times(size, (seq) => {
      sessionStorage.setItem(`subako-kit:draft:["user","chat","call_1",${seq}]`, draft);
      return (
        <FormRenderer
          key={seq}
          event={inputRequested({ seq })}
          draftKey="chat"
          onRespond={() => {}}
        />
      );
    });
    return () => time(() => (render(within(client, cards, { userKey: "user" })), afterFrame()));
  },
};

export function prepare({ what, size, name }) {
  const mock = createMockSubako();
  globalThis.prepared = SCALED[what](
    mock,
    mock.createClient({ pollIntervalMs: 60_000 }),
    size,
    name,
  );
}
