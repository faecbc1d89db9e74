import { act, cleanup, fireEvent, screen } from "@testing-library/react";
import { Profiler } from "react";
import { PendingRequests, RequestCard, useConnection, useRequests } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { cards, pass, press, rows, statuses, world } from "./support/kit.js";

beforeEach(() => void vi.useFakeTimers());

const chatter = (session, count) =>
  Array.from({ length: count }, () => session.append({ type: "custom" }));
const pagesIn = (requests) => requests.filter(({ url }) => url.includes("order=desc")).length;
const All = ({ id }) =>
  useRequests(id).map(({ event }) => <RequestCard key={event.seq} sessionId={id} event={event} />);
const Status = ({ id }) => <h1>{useConnection(id).status}</h1>;
const connection = () => screen.getByRole("heading").textContent;
const quiet = { onError: () => {} };

async function following(options = {}, props = {}) {
  const here = world({ ...options, client: { pollIntervalMs: 5000, ...options.client } });
  const { event } = here.session.requestApproval();
  const { id } = here.session;
  const view = here.show(
    <>
      <Status id={id} />
      <PendingRequests sessionId={id} />
    </>,
    { ...quiet, ...props },
  );
  await pass();
  return { ...here, ...view, event };
}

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

describe("the connection", () => {
  test.each([
    [
      "is refused by a proxy",
      ({ mock, session }) => [
        mock.failAlways({ type: "status", status: 404, route: "stream" }),
        session.dropStreams(),
      ],
      5000,
    ],
    [
      "is told to come back much later",
      ({ mock, session }) => [
        mock.failAlways({ type: "status", status: 503, retryAfter: 60, route: "stream" }),
        session.dropStreams(),
      ],
      6000,
    ],
    ["ends", ({ session }) => session.dropStreams(), 1000],
    ["stalls", ({ session }) => session.stallStreams(), 46_000],
    [
      "is held back by a proxy",
      ({ mock, session }) => [
        mock.failAlways({ type: "stalled_stream" }),
        session.dropStreams(),
        session.stallStreams(),
      ],
      30_000,
    ],
  ])("catches up by itself when the stream %s, with nothing to see", async (_, fault, within) => {
    const here = await following();
    fault(here);
    await pass(500);
    here.session.requestInput();
    await pass(within);
    expect(statuses()).toEqual(["pending", "pending"]);
    expect(connection()).toBe("connected");
  });

  test("outlasts an hour of 503s, with capped and jittered backoff and a quiet line", async () => {
    const onError = vi.fn();
    const { mock, session, requests } = await following({}, { onError });
    const recover = mock.failAlways({ type: "status", status: 503, body: "<html>Down</html>" });
    session.dropStreams();
    await pass(2900);
    expect(screen.queryByRole("status")).toBeNull();
    await pass(3_600_000);
    expect(screen.getByRole("status")).toHaveTextContent("Reconnecting");
    expect([connection(), ...statuses()]).toEqual(["reconnecting", "pending"]);
    expect(onError.mock.calls).toMatchObject([[{ status: 503, message: "HTTP 503" }, session.id]]);
    const gaps = requests
      .slice(-100)
      .map(({ at }, index, all) => at - all[index - 1]?.at)
      .slice(1);
    expect(gaps.filter((gap) => gap < 15_000 || gap > 20_000)).toEqual([]);
    expect(new Set(gaps).size).toBeGreaterThan(50);

    recover();
    session.requestInput();
    fireEvent(window, new Event("online"));
    await pass();
    expect([connection(), ...statuses()]).toEqual(["connected", "pending", "pending"]);
    expect(session.openStreams).toBe(1);
  });

  test.each([
    ["is set back an hour", () => vi.setSystemTime(Date.now() - 3_600_000)],
    ["stands still", () => vi.spyOn(Date, "now").mockReturnValue(Date.now())],
  ])("gets over a 429 and keeps its stream when the clock %s", async (_, changeClock) => {
    const { mock, session, requests } = await following();
    mock.failNext({ type: "status", status: 429, retryAfter: 5, route: "events" });
    session.dropStreams();
    await pass(100);
    changeClock();
    session.requestInput();
    await pass(10_000);
    expect([...statuses(), session.openStreams]).toEqual(["pending", "pending", 1]);

    const sent = requests.length;
    for (let beats = 0; beats < 10; beats++) {
      chatter(session, 1);
      await pass(10_000);
    }
    expect(requests.length).toBe(sent);
  });

  test("a tab that is shown again reads its backlog by pages, and then streams from the head", async () => {
    const { session, requests } = await following();
    const visibility = vi.spyOn(document, "visibilityState", "get");
    for (const state of ["hidden", "visible"]) {
      chatter(session, 3);
      visibility.mockReturnValue(state);
      fireEvent(document, new Event("visibilitychange"));
      await pass(1000);
    }
    expect(requests.at(-1).url).toMatch(
      new RegExp(`stream\\?after_seq=${session.events.at(-1).seq}$`),
    );
  });

  test("after a long sleep, shows nothing that was asked and settled meanwhile", async () => {
    const { mock, session } = await following();
    session.stallStreams();
    const { event } = session.requestInput();
    chatter(session, 500);
    session.timeOut(event.call_id);
    mock.advanceTime(3_600_000);
    mock.failAlways({ type: "latency", ms: 100 });
    const counts = new Set();
    for (let waited = 0; waited < 47_000; waited += 100) {
      await pass(100);
      counts.add(cards().length);
    }
    expect([...counts]).toEqual([1]);
    expect([connection(), session.openStreams]).toEqual(["connected", 1]);
  });

  test.each([
    ["a second 401", (mock) => mock.failNext({ type: "status", status: 401 }, 2)],
    ["a 404", (mock) => mock.failNext({ type: "status", status: 404 })],
  ])("stops at %s, keeps its cards, and can be retried", async (_, fault) => {
    const { mock, session, requests } = await following();
    fault(mock);
    session.dropStreams();
    await pass();
    const sent = requests.length;
    await pass(600_000);
    expect([connection(), ...statuses(), requests.length]).toEqual(["failed", "pending", sent]);
    expect(screen.getByRole("alert")).toHaveTextContent("Requests cannot be loaded.");
    press("Retry");
    await pass();
    expect([connection(), session.openStreams]).toEqual(["connected", 1]);
  });

  test("is in trouble for as long as an older page fails, though newer reads work", async () => {
    const fetch = async (url, init) =>
      url.includes("before_seq") ? new Response("", { status: 500 }) : mock.fetch(url, init);
    const { mock, session, show } = world({ client: { fetch } });
    session.requestApproval();
    chatter(session, 300);
    const onError = vi.fn();
    show(<Status id={session.id} />, { onError });
    await pass(120_000);
    expect([connection(), onError.mock.calls.length]).toEqual(["reconnecting", 1]);
  });

  test("says so when getToken throws, on a lone card too", async () => {
    const getToken = vi.fn().mockRejectedValue(new Error("Signed out"));
    const { session, show } = world({ client: { getToken } });
    const { event } = session.requestApproval();
    show(<RequestCard sessionId={session.id} event={event} />);
    await pass();
    expect(cards()[0]).toContainElement(screen.getByRole("alert"));
    getToken.mockResolvedValue(session.token);
    press("Retry");
    await pass();
    expect(statuses()).toEqual(["pending"]);
  });
});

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

describe("a receipt in PendingRequests", () => {
  test("stays for a few seconds, and then nothing at all is left", async () => {
    const { session, event, container } = await following();
    session.resolveApproval(event.call_id, { decision: "allow" });
    await pass();
    await pass(3900);
    expect(statuses()).toEqual(["allowed"]);
    await pass(200);
    expect(container.innerHTML).toBe("<h1>connected</h1>");
  });

  test.each([
    ["focus", () => screen.getByText("Allow").focus(), () => cards()[0].blur()],
    [
      "the pointer",
      () => fireEvent.pointerEnter(cards()[0]),
      () => fireEvent.pointerLeave(cards()[0]),
    ],
  ])("stays while it has %s", async (_, hold, release) => {
    await following();
    act(() => {
      hold();
    });
    press("Allow");
    await pass();
    await pass(60_000);
    expect(statuses()).toEqual(["allowed"]);
    act(() => {
      release();
    });
    await pass(4000);
    expect(statuses()).toEqual([]);
  });
});

test("a change of session shows nothing of the last one, and unmounting leaves nothing running", async () => {
  const { mock, session, rerender } = await following();
  const other = mock.createSession();
  other.requestApproval({ call_id: session.events.at(-1).call_id, arguments: { other: 1 } });
  mock.failNext({ type: "latency", ms: 1000, route: "settle" });
  press("Allow");
  await pass();
  rerender(<PendingRequests sessionId={other.id} />);
  expect(statuses()).toEqual([]);
  await pass(2000);
  expect([...statuses(), ...rows()[0]]).toEqual(["pending", "other", "1"]);
  expect(mock.posted).toMatchObject([{ sessionId: session.id, status: 200 }]);
  expect([session.openStreams, other.openStreams]).toEqual([0, 1]);

  mock.failNext({ type: "status", status: 503, route: "settle" });
  press("Allow");
  await pass();
  cleanup();
  await pass();
  expect([other.openStreams, vi.getTimerCount()]).toEqual([0, 0]);
});

test("a change of client stops an answer in flight", async () => {
  const { mock, session, rerender } = await following();
  mock.failNext({ type: "latency", ms: 1000, route: "settle" });
  press("Allow");
  await pass();
  rerender(<PendingRequests sessionId={session.id} />, { client: mock.createClient() });
  await pass(20_000);
  expect([...statuses(), mock.posted.length, session.openStreams]).toEqual(["pending", 0, 1]);
  expect(screen.queryByRole("alert")).toBeNull();
});
