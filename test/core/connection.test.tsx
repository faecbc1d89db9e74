import { fireEvent, screen } from "@testing-library/react";
import { RequestCard } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import {
  appendUnrelatedEvents,
  connection,
  setupFollowing,
  Status,
} from "../support/followed-session.js";
import { cards, statuses } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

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
      "gets a long Retry-After",
      ({ mock, session }) => [
        mock.failAlways({ type: "status", status: 503, retryAfter: 60, route: "stream" }),
        session.dropStreams(),
      ],
      6000,
    ],
    ["ends", ({ session }) => session.dropStreams(), 1000],
    ["stalls", ({ session }) => session.stallStreams(), 46_000],
    [
      "is buffered by a proxy",
      ({ mock, session }) => [
        mock.failAlways({ type: "stalled_stream" }),
        session.dropStreams(),
        session.stallStreams(),
      ],
      30_000,
    ],
  ])("catches up by itself when the stream %s, with nothing to see", async (_, fault, within) => {
    const context = await setupFollowing();
    fault(context);
    await advanceTimers(500);
    context.session.requestInput();
    await advanceTimers(within);
    expect(statuses()).toEqual(["pending", "pending"]);
    expect(connection()).toBe("connected");
  });

  test("outlasts an hour of 503s, with capped and jittered backoff and a quiet line", async () => {
    const onError = vi.fn();
    const { mock, session, requests } = await setupFollowing({}, { onError });
    const clearFault = mock.failAlways({ type: "status", status: 503, body: "<html>Down</html>" });
    session.dropStreams();
    await advanceTimers(2900);
    expect(screen.queryByRole("status")).toBeNull();
    await advanceTimers(3_600_000);
    expect(screen.getByRole("status")).toHaveTextContent("Reconnecting");
    expect([connection(), ...statuses()]).toEqual(["reconnecting", "pending"]);
    expect(onError.mock.calls).toMatchObject([[{ status: 503, message: "HTTP 503" }, session.id]]);
    const gaps = requests
      .slice(-100)
      .map(({ at }, index, all) => at - all[index - 1]?.at)
      .slice(1);
    expect(gaps.filter((gap) => gap < 15_000 || gap > 20_000)).toEqual([]);
    expect(new Set(gaps).size).toBeGreaterThan(50);

    clearFault();
    session.requestInput();
    fireEvent(window, new Event("online"));
    await advanceTimers();
    expect([connection(), ...statuses()]).toEqual(["connected", "pending", "pending"]);
    expect(session.openStreams).toBe(1);
  });

  test.each([
    ["is set back an hour", () => vi.setSystemTime(Date.now() - 3_600_000)],
    ["stands still", () => vi.spyOn(Date, "now").mockReturnValue(Date.now())],
  ])("recovers from a 429 and keeps its stream when the clock %s", async (_, changeClock) => {
    const { mock, session, requests } = await setupFollowing();
    mock.failNext({ type: "status", status: 429, retryAfter: 5, route: "events" });
    session.dropStreams();
    await advanceTimers(100);
    changeClock();
    session.requestInput();
    await advanceTimers(10_000);
    expect([...statuses(), session.openStreams]).toEqual(["pending", "pending", 1]);

    const sent = requests.length;
    for (let beats = 0; beats < 10; beats++) {
      appendUnrelatedEvents(session, 1);
      await advanceTimers(10_000);
    }
    expect(requests.length).toBe(sent);
  });

  test("a tab that is shown again reads its backlog by pages, and then streams from the head", async () => {
    const { session, requests } = await setupFollowing();
    const visibility = vi.spyOn(document, "visibilityState", "get");
    for (const state of ["hidden", "visible"]) {
      appendUnrelatedEvents(session, 3);
      visibility.mockReturnValue(state);
      fireEvent(document, new Event("visibilitychange"));
      await advanceTimers(1000);
    }
    expect(requests.at(-1).url).toMatch(
      new RegExp(`stream\\?after_seq=${session.events.at(-1).seq}$`),
    );
  });

  test("after a long sleep, shows nothing that was requested and settled meanwhile", async () => {
    const { mock, session } = await setupFollowing();
    session.stallStreams();
    const { event } = session.requestInput();
    appendUnrelatedEvents(session, 500);
    session.timeOut(event.call_id);
    mock.advanceTime(3_600_000);
    mock.failAlways({ type: "latency", ms: 100 });
    const counts = new Set();
    for (let waited = 0; waited < 47_000; waited += 100) {
      await advanceTimers(100);
      counts.add(cards().length);
    }
    expect([...counts]).toEqual([1]);
    expect([connection(), session.openStreams]).toEqual(["connected", 1]);
  });

  test.each([
    ["a second 401", (mock) => mock.failNext({ type: "status", status: 401 }, 2)],
    ["a 404", (mock) => mock.failNext({ type: "status", status: 404 })],
  ])("stops at %s, keeps its cards, and can be retried", async (_, fault) => {
    const { mock, session, requests } = await setupFollowing();
    fault(mock);
    session.dropStreams();
    await advanceTimers();
    const sent = requests.length;
    await advanceTimers(600_000);
    expect([connection(), ...statuses(), requests.length]).toEqual(["failed", "pending", sent]);
    expect(screen.getByRole("alert")).toHaveTextContent("Requests cannot be loaded.");
    press("Retry");
    await advanceTimers();
    expect([connection(), session.openStreams]).toEqual(["connected", 1]);
  });

  test("is reconnecting for as long as an older page fails, though newer reads work", async () => {
    const fetch = async (url, init) =>
      url.includes("before_seq") ? new Response("", { status: 500 }) : mock.fetch(url, init);
    const { mock, session, show } = setup({ client: { fetch } });
    session.requestApproval();
    appendUnrelatedEvents(session, 300);
    const onError = vi.fn();
    show(<Status id={session.id} />, { onError });
    await advanceTimers(120_000);
    expect([connection(), onError.mock.calls.length]).toEqual(["reconnecting", 1]);
  });

  test("says so when getToken throws, on a lone card too", async () => {
    const getToken = vi.fn().mockRejectedValue(new Error("Signed out"));
    const { session, show } = setup({ client: { getToken } });
    const { event } = session.requestApproval();
    show(<RequestCard sessionId={session.id} event={event} />);
    await advanceTimers();
    expect(cards()[0]).toContainElement(screen.getByRole("alert"));
    getToken.mockResolvedValue(session.token);
    press("Retry");
    await advanceTimers();
    expect(statuses()).toEqual(["pending"]);
  });
});

describe("an error clears by itself", () => {
  test.each([404, 403, 401])(
    "when a proxy has answered a plain %i for six seconds",
    async (status) => {
      const { mock, session } = await setupFollowing();
      const recover = mock.failAlways({ type: "status", status, body: "<html>Deploying</html>" });
      session.dropStreams();
      await advanceTimers(6000);
      expect(connection()).toBe(status === 401 ? "failed" : "reconnecting");
      recover();
      session.requestInput();
      await advanceTimers(7000);
      expect([connection(), ...statuses()]).toEqual(["connected", "pending", "pending"]);
    },
  );

  test("but not for a session that has never worked, where a plain 404 is a wrong path", async () => {
    const { mock, session, show, requests } = setup();
    mock.failAlways({ type: "status", status: 404, body: "<html>Not found</html>" });
    show(<Status id={session.id} />, { onError: () => {} });
    await advanceTimers(60_000);
    expect([connection(), requests.length]).toEqual(["failed", 1]);
  });

  test("when a send succeeds", async () => {
    const { mock, session } = await setupFollowing();
    mock.failNext({ type: "expired_token" }, 2);
    session.dropStreams();
    await advanceTimers(10);
    expect(screen.getByRole("alert")).toHaveTextContent("This credential has expired");
    press("Allow");
    await advanceTimers(10);
    expect([connection(), ...statuses(), screen.queryByRole("alert")]).toEqual([
      "connected",
      "allowed",
      null,
    ]);
    expect(session.openStreams).toBe(1);
  });
});
