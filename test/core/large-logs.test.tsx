import { screen } from "@testing-library/react";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { PendingRequests, RequestCard, useRequests } from "subako-kit";
import { toolResult } from "subako-kit/mock";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { appendUnrelatedEvents, setupFollowing } from "../support/followed-session.js";
import { cards, statuses } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

test("a page that is too large is asked for again with a smaller limit", async () => {
  const { session, show, requests } = setup();
  const text = "x".repeat(2 * 2 ** 20);
  for (let at = 0; at < 35; at++) session.append(toolResult({ call_id: `${at}`, text }));
  session.requestApproval();
  show(<PendingRequests sessionId={session.id} />);
  await advanceTimers(10);
  expect([...statuses(), screen.queryByRole("alert")]).toEqual(["pending", null]);
  const limits = requests.map(({ url }) => new URL(url).searchParams.get("limit"));
  expect(limits.slice(0, 2)).toEqual(["200", "25"]);
});

describe("reading back through a run of results", () => {
  const Results = ({ id }) => (
    <h1>
      {useRequests(id)
        .map(({ event, result }) => `${event.call_id}: ${result?.content[0].data.text}`)
        .join()}
    </h1>
  );
  const allow = (session, call_id) => {
    session.requestApproval({ call_id, result: null });
    session.resolveApproval(call_id, { decision: "allow" });
  };

  test("holds only a few pages of them in memory", async () => {
    setFlagsFromString("--expose-gc");
    const collectGarbage = runInNewContext("gc");
    const heap = [];
    const fetch = (url, init) => {
      collectGarbage();
      heap.push(process.memoryUsage().heapUsed);
      return mock.fetch(url, init);
    };
    const { mock, session, show } = setup({ client: { fetch } });
    session.requestApproval();
    const text = "x".repeat(10_000);
    for (let at = 0; at < 4000; at++) session.append(toolResult({ call_id: `other_${at}`, text }));
    show(<PendingRequests sessionId={session.id} />);
    await advanceTimers(10);
    expect(statuses()).toEqual(["pending"]);
    // Between these two requests, 30 MB of results are read.
    expect(heap[19] - heap[4]).toBeLessThan(10_000_000);
  });

  test("gives each request its own, however many pages lie between them", async () => {
    const { session, show } = setup();
    for (const call_id of ["a", "b", "c"]) allow(session, call_id);
    for (const call_id of ["c", "a", "b"]) {
      appendUnrelatedEvents(session, 700);
      session.append(toolResult({ call_id, text: `for ${call_id}` }));
    }
    show(<Results id={session.id} />);
    await advanceTimers(10);
    expect(screen.getByRole("heading")).toHaveTextContent("a: for a,b: for b,c: for c");
  });

  test("gives a request the first of 50,000 with its call id", async () => {
    const { session, show } = setup();
    allow(session, "a");
    for (let at = 0; at < 50_000; at++) session.append(toolResult({ call_id: "a", text: `${at}` }));
    show(<Results id={session.id} />);
    await advanceTimers(10);
    expect(screen.getByRole("heading").textContent).toBe("a: 0");
  });
});

describe("with 100,000 events to read", () => {
  const line = () => screen.queryByRole("status")?.textContent;

  test.each([
    ["a list", (id) => <PendingRequests sessionId={id} />],
    ["a lone card", (id, event) => <RequestCard sessionId={id} event={event} />],
  ])("%s says after a second or two that it is still reading", async (_, view) => {
    const { mock, session, show } = setup();
    const { event } = session.requestApproval();
    session.skipRows(100_000);
    appendUnrelatedEvents(session, 1);
    mock.failAlways({ type: "latency", ms: 50 });
    show(view(session.id, event));
    await advanceTimers(1000);
    expect(line()).toBeUndefined();
    await advanceTimers(1000);
    expect(line()).toBe("Still reading a long session…");
    await advanceTimers(25_000);
    expect([...statuses(), line()]).toEqual(["pending", undefined]);
  });

  async function sendBehindBacklog() {
    const context = await setupFollowing({ client: { maxStreams: 0, pollIntervalMs: 600_000 } });
    context.session.skipRows(100_000);
    context.mock.failAlways({ type: "latency", ms: 50 });
    press("Allow");
    await advanceTimers(2000);
    return context;
  }

  test("a send says what it waits for, and then goes through", async () => {
    const { bodies } = await sendBehindBacklog();
    expect(statuses()).toEqual(["sending"]);
    expect(cards()[0]).toHaveTextContent("Reading the latest events before sending…");
    await advanceTimers(24_000);
    expect([...statuses(), bodies()]).toEqual(["allowed", [{ decision: "allow" }]]);
  });

  test("a send is given up if the laptop sleeps meanwhile", async () => {
    const { bodies } = await sendBehindBacklog();
    vi.setSystemTime(Date.now() + 3_600_000);
    await advanceTimers(60_000);
    expect([...statuses(), bodies()]).toEqual(["pending", []]);
  });
});
