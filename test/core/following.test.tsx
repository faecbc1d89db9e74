import { screen } from "@testing-library/react";
import { Profiler } from "react";
import { PendingRequests, RequestCard, useRequests } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { appendUnrelatedEvents, setupFollowing } from "../support/followed-session.js";
import { cards, statuses } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers, advanceTimersAndNotify } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

const pagesIn = (requests) => requests.filter(({ url }) => url.includes("order=desc")).length;
const All = ({ id }) =>
  useRequests(id).map(({ event }) => <RequestCard key={event.seq} sessionId={id} event={event} />);

describe("opening a long log", () => {
  test("shows what is pending after one round trip, and stops at the newest run ending", async () => {
    const { mock, session, show, requests } = setup();
    session.requestApproval();
    appendUnrelatedEvents(session, 5000);
    session.endRun();
    session.requestApproval();
    mock.failAlways({ type: "latency", ms: 50 });
    show(<PendingRequests sessionId={session.id} />);
    await advanceTimersAndNotify(50);
    expect(statuses()).toEqual(["pending"]);
    await advanceTimers(5000);
    expect(pagesIn(requests)).toBe(1);
  });

  test("walks past empty pages and a run that is queued again", async () => {
    const { session, show } = setup();
    session.requestApproval();
    session.append({ type: "run_queued", run_id: "again" });
    session.skipRows(450);
    appendUnrelatedEvents(session, 1);
    session.skipRows(450);
    show(<PendingRequests sessionId={session.id} />);
    await advanceTimers();
    session.requestInput();
    await advanceTimers();
    expect(statuses()).toEqual(["pending", "pending"]);
  });

  test("never shows a card from an earlier run as pending", async () => {
    const { mock, session, show } = setup();
    const { event } = session.requestApproval({ result: null });
    appendUnrelatedEvents(session, 300);
    session.resolveApproval(event.call_id, { decision: "allow" });
    appendUnrelatedEvents(session, 300);
    session.append({ type: "tool_result", call_id: event.call_id, content: [], is_error: true });
    session.endRun();
    appendUnrelatedEvents(session, 300);
    mock.failAlways({ type: "latency", ms: 50 });
    const seen = new Set();
    show(
      <Profiler id="card" onRender={() => seen.add(statuses()[0])}>
        <RequestCard sessionId={session.id} event={event} />
      </Profiler>,
    );
    for (let step = 0; step < 10; step++) await advanceTimers(50);
    expect([...seen]).toEqual(["loading", "allowed"]);
    expect(cards()[0]).toHaveTextContent("The call failed.");
  });

  test("reads a run of thousands of requests whole, with each one's status", async () => {
    const { session, show } = setup();
    session.requestInput();
    for (let count = 0; count < 2000; count++) {
      session.resolveApproval(session.requestApproval().event.call_id, { decision: "allow" });
    }
    const Tally = () => (
      <h1>
        {useRequests(session.id)
          .map(({ status, result }) => (result ? "+" : status))
          .join("")}
      </h1>
    );
    show(<Tally />);
    await advanceTimers();
    expect(screen.getByRole("heading").textContent).toBe(`pending${"+".repeat(2000)}`);
  });

  test("gives no buttons to an event that the log does not have", async () => {
    const { session, show } = setup();
    const { event } = session.requestApproval();
    show(
      <RequestCard sessionId={session.id} event={{ ...event, seq: undefined, tool: "other" }} />,
    );
    await advanceTimers();
    expect(statuses()).toEqual(["closed"]);
  });
});

describe("each event counts once", () => {
  test("one that lands between the page and the stream is not missed", async () => {
    const { mock, session, show } = setup();
    mock.failNext({ type: "latency", ms: 100, route: "stream" });
    show(<PendingRequests sessionId={session.id} />);
    await advanceTimers(50);
    session.requestApproval();
    await advanceTimersAndNotify(50);
    expect(statuses()).toEqual(["pending"]);
  });

  test("onRequest and onSettled fire once, through repeats, an early reply and a remount", async () => {
    // Every stream replays the whole log.
    const fetch = (url, init) =>
      mock.fetch(url.replace(/stream\?after_seq=\d+/, "stream?after_seq=0"), init);
    const { mock, session, show } = setup({ client: { fetch } });
    session.resolveApproval(session.requestApproval().event.call_id, { decision: "allow" });
    session.requestApproval({ call_id: "open" });
    const calls = [];
    const record =
      (name) =>
      ({ event, status }, id) =>
        calls.push([name, event.call_id, status, id === session.id]);
    const list = <PendingRequests sessionId={session.id} />;
    const { rerender } = show(list, { onRequest: record("request"), onSettled: record("settled") });
    await advanceTimers();

    session.stallStreams();
    press("Allow");
    await advanceTimers();
    expect(statuses()).toEqual(["allowed"]);
    session.requestInput({ call_id: "later" });
    session.dropStreams();
    await advanceTimers(1000);
    rerender(null);
    await advanceTimers();
    session.endRun();
    appendUnrelatedEvents(session, 500);
    rerender(list);
    await advanceTimers();
    expect(calls).toEqual([
      ["request", "open", "pending", true],
      ["settled", "open", "allowed", true],
      ["request", "later", "pending", true],
      ["settled", "later", "voided", true],
    ]);
  });
});

test.each(["completed", "failed", "cancelled"])(
  "a run that has %s voids its requests",
  async (how) => {
    const { session } = await setupFollowing();
    session.requestInput();
    await advanceTimers();
    session.endRun(how);
    await advanceTimers();
    expect(statuses()).toEqual(["voided", "voided"]);
  },
);

test.each([25, -25])(
  "a clock that is %i hours off ends nothing, and the server's timeout is no denial",
  async (hours) => {
    const { mock, session, show } = setup();
    session.requestApproval({ created_at: new Date(Date.now() + hours * 3_600_000).toISOString() });
    session.requestInput();
    show(<All id={session.id} />);
    await advanceTimers(1000);
    expect(statuses()).toEqual(["pending", "pending"]);
    expect(screen.getByText("Allow")).not.toHaveAttribute("aria-disabled");
    mock.advanceTime(24 * 3_600_000);
    await advanceTimers();
    expect(statuses()).toEqual(["expired", "expired"]);
    expect(cards()[0]).not.toHaveTextContent(/denied|approval timed out/i);
  },
);

test("malformed events spare the rest, and a request that cannot be read can be denied or declined", async () => {
  const { session, bodies } = await setupFollowing();
  session.append({ type: "approval_requested", call_id: "bad", tool: "exec", arguments: "rm -rf" });
  session.append({ type: "input_requested", call_id: "worse", request: null });
  session.append({ type: "approval_requested" });
  session.append({ type: "message_user", message: 5 });
  await advanceTimers();
  expect(statuses()).toEqual(["pending", "pending", "pending"]);
  press("Deny", cards()[1]);
  press("Deny request");
  press("Decline");
  press("Decline to answer");
  await advanceTimers();
  expect(statuses()).toEqual(["pending", "denied", "declined"]);
  expect(bodies()).toEqual([{ decision: "deny" }, { type: "declined", data: {} }]);
});
