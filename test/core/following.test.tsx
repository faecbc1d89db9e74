import { screen } from "@testing-library/react";
import { Profiler } from "react";
import { PendingRequests, RequestCard, useRequests } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { chatter, following } from "../support/followed-session.js";
import { cards, statuses } from "../support/queries.js";
import { world } from "../support/setup.js";
import { pass } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

const pagesIn = (requests) => requests.filter(({ url }) => url.includes("order=desc")).length;
const All = ({ id }) =>
  useRequests(id).map(({ event }) => <RequestCard key={event.seq} sessionId={id} event={event} />);

describe("opening a long log", () => {
  test("shows what is pending after one round trip, and stops at the newest run ending", async () => {
    const { mock, session, show, requests } = world();
    session.requestApproval();
    chatter(session, 5000);
    session.endRun();
    session.requestApproval();
    mock.failAlways({ type: "latency", ms: 50 });
    show(<PendingRequests sessionId={session.id} />);
    await pass(50);
    expect(statuses()).toEqual(["pending"]);
    await pass(5000);
    expect(pagesIn(requests)).toBe(1);
  });

  test("walks past empty pages and a run that is queued again", async () => {
    const { session, show } = world();
    session.requestApproval();
    session.append({ type: "run_queued", run_id: "again" });
    session.skipRows(450);
    chatter(session, 1);
    session.skipRows(450);
    show(<PendingRequests sessionId={session.id} />);
    await pass();
    session.requestInput();
    await pass();
    expect(statuses()).toEqual(["pending", "pending"]);
  });

  test("never shows a card from an earlier run as pending", async () => {
    const { mock, session, show } = world();
    const { event } = session.requestApproval({ result: null });
    chatter(session, 300);
    session.resolveApproval(event.call_id, { decision: "allow" });
    chatter(session, 300);
    session.append({ type: "tool_result", call_id: event.call_id, content: [], is_error: true });
    session.endRun();
    chatter(session, 300);
    mock.failAlways({ type: "latency", ms: 50 });
    const seen = new Set();
    show(
      <Profiler id="card" onRender={() => seen.add(statuses()[0])}>
        <RequestCard sessionId={session.id} event={event} />
      </Profiler>,
    );
    for (let step = 0; step < 10; step++) await pass(50);
    expect([...seen]).toEqual(["loading", "allowed"]);
    expect(cards()[0]).toHaveTextContent("The call failed.");
  });

  test("reads a run of thousands of requests whole, with each one's status", async () => {
    const { session, show } = world();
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
    await pass();
    expect(screen.getByRole("heading").textContent).toBe(`pending${"+".repeat(2000)}`);
  });

  test("gives no buttons to an event that the log does not have", async () => {
    const { session, show } = world();
    const { event } = session.requestApproval();
    show(
      <RequestCard sessionId={session.id} event={{ ...event, seq: undefined, tool: "other" }} />,
    );
    await pass();
    expect(statuses()).toEqual(["closed"]);
  });
});

describe("each event counts once", () => {
  test("one that lands between the page and the stream is not missed", async () => {
    const { mock, session, show } = world();
    mock.failNext({ type: "latency", ms: 100, route: "stream" });
    show(<PendingRequests sessionId={session.id} />);
    await pass(50);
    session.requestApproval();
    await pass(50);
    expect(statuses()).toEqual(["pending"]);
  });

  test("onRequest and onSettled fire once, through repeats, an early reply and a remount", async () => {
    // Every stream replays the whole log.
    const fetch = (url, init) =>
      mock.fetch(url.replace(/stream\?after_seq=\d+/, "stream?after_seq=0"), init);
    const { mock, session, show } = world({ client: { fetch } });
    session.resolveApproval(session.requestApproval().event.call_id, { decision: "allow" });
    session.requestApproval({ call_id: "open" });
    const told = [];
    const tell =
      (name) =>
      ({ event, status }, id) =>
        told.push([name, event.call_id, status, id === session.id]);
    const list = <PendingRequests sessionId={session.id} />;
    const { rerender } = show(list, { onRequest: tell("request"), onSettled: tell("settled") });
    await pass();

    session.stallStreams();
    press("Allow");
    await pass();
    expect(statuses()).toEqual(["allowed"]);
    session.requestInput({ call_id: "later" });
    session.dropStreams();
    await pass(1000);
    rerender(null);
    await pass();
    session.endRun();
    chatter(session, 500);
    rerender(list);
    await pass();
    expect(told).toEqual([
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
    const { session } = await following();
    session.requestInput();
    await pass();
    session.endRun(how);
    await pass();
    expect(statuses()).toEqual(["voided", "voided"]);
  },
);

test.each([25, -25])(
  "a clock that is %i hours off ends nothing, and the server's timeout is no denial",
  async (hours) => {
    const { mock, session, show } = world();
    session.requestApproval({ created_at: new Date(Date.now() + hours * 3_600_000).toISOString() });
    session.requestInput();
    show(<All id={session.id} />);
    await pass(1000);
    expect(statuses()).toEqual(["pending", "pending"]);
    expect(screen.getByText("Allow")).not.toHaveAttribute("aria-disabled");
    mock.advanceTime(24 * 3_600_000);
    await pass();
    expect(statuses()).toEqual(["expired", "expired"]);
    expect(cards()[0]).not.toHaveTextContent(/denied|approval timed out/i);
  },
);

test("malformed events spare the rest, and a request that cannot be read can be turned down", async () => {
  const { session, bodies } = await following();
  session.append({ type: "approval_requested", call_id: "bad", tool: "exec", arguments: "rm -rf" });
  session.append({ type: "input_requested", call_id: "worse", request: null });
  session.append({ type: "approval_requested" });
  session.append({ type: "message_user", message: 5 });
  await pass();
  expect(statuses()).toEqual(["pending", "pending", "pending"]);
  press("Deny", cards()[1]);
  press("Deny request");
  press("Decline");
  press("Decline to answer");
  await pass();
  expect(statuses()).toEqual(["pending", "denied", "declined"]);
  expect(bodies()).toEqual([{ decision: "deny" }, { type: "declined", data: {} }]);
});
