import { fireEvent, screen } from "@testing-library/react";
import { PendingRequests } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { cards, field, statuses } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());
const alert = () => screen.queryByRole("alert")?.textContent;

/** One pending approval, and no stream. `beforePost` runs as each POST leaves. */
async function setupPending(beforePost = (_context) => {}) {
  const fetch = (url, init) => {
    if (init.method === "POST") beforePost(context);
    return context.mock.fetch(url, init);
  };
  const context = setup({ client: { fetch, maxStreams: 0, pollIntervalMs: 60_000 } });
  context.session.requestApproval({ call_id: "call" });
  const onError = vi.fn();
  context.show(<PendingRequests sessionId={context.session.id} />, { onError });
  await advanceTimers();
  const posts = () => context.requests.filter(({ method }) => method === "POST");
  const keys = () => posts().map(({ headers }) => headers.get("Idempotency-Key"));
  return { ...context, onError, posts, keys };
}

describe("when somebody else was first", () => {
  test.each([
    [409, "denied", (session) => session.resolveApproval("call", { decision: "deny" })],
    [404, "voided", (session) => session.endRun("cancelled")],
  ])(
    "a %i leads to the real outcome, %s, which stays until it is dismissed",
    async (code, status, end) => {
      const { mock } = await setupPending((context) => {
        end(context.session);
        context.mock.failNext({ type: "latency", ms: 500, route: "events" });
      });
      press("Allow");
      await advanceTimers();
      expect([mock.posted[0].status, ...statuses()]).toEqual([code, "closed"]);
      await advanceTimers(500);
      await advanceTimers(30_000);
      expect([...statuses(), alert()]).toEqual([
        status,
        expect.stringContaining("Your answer did not apply"),
      ]);
      press("Dismiss");
      expect(cards()).toEqual([]);
    },
  );

  test.each([
    ["still shows it pending", { type: "status", status: 409, route: "settle" }],
    ["cannot be read", { type: "status", status: 404 }],
  ])("if the log %s, the card is pending again, with an alert and its draft", async (_, fault) => {
    await setupPending(({ mock }) => mock.failAlways(fault));
    press("Deny");
    fill("Reason", "Kept");
    press("Deny request");
    await advanceTimers();
    expect([...statuses(), alert()]).toEqual(["pending", expect.stringContaining("still waiting")]);
    expect(field("Reason")).toHaveValue("Kept");
  });
});

describe("a lost reply", () => {
  test("is settled once, with no error", async () => {
    const { mock, session, onError } = await setupPending();
    mock.failNext({ type: "lost_reply", route: "settle" });
    press("Allow");
    await advanceTimers(1000);
    expect([...statuses(), alert()]).toEqual(["allowed", undefined]);
    expect(session.events.filter(({ type }) => type === "approval_resolved")).toHaveLength(1);
    expect(onError).not.toHaveBeenCalled();
  });

  test("is repeated under the same key", async () => {
    const { mock, keys } = await setupPending();
    mock.failNext({ type: "offline", route: "settle" }, 2);
    press("Allow");
    await advanceTimers(2000);
    expect(statuses()).toEqual(["allowed"]);
    expect(keys()).toEqual(Array(3).fill(keys()[0]));
  });
});

describe("an answer that cannot be sent", () => {
  test.each([
    [{ type: "offline" }, "This was not sent."],
    [{ type: "latency", ms: 60_000 }, "This was not sent."],
    [{ type: "offline", route: "settle" }, "This may have been sent"],
    [{ type: "status", status: 502, route: "settle" }, "This may have been sent"],
    [{ type: "latency", ms: 60_000, route: "settle" }, "This may have been sent"],
    [{ type: "status", status: 429, retryAfter: 60, route: "settle" }, "This was not sent."],
    [{ type: "status", status: 401, route: "settle" }, "You may be signed out"],
    [{ type: "status", status: 403, route: "settle" }, "not permitted"],
  ])("(%j) fails within ten seconds, and is never sent later by itself", async (fault, message) => {
    const { mock, posts, onError } = await setupPending();
    const clearFault = mock.failAlways(fault);
    press("Allow");
    await advanceTimers(10_000);
    expect([...statuses(), alert()]).toEqual(["pending", expect.stringContaining(message)]);
    expect(onError).toHaveBeenCalledOnce();

    const tried = posts().length;
    clearFault();
    for (const type of ["online", "focus"]) fireEvent(window, new Event(type));
    fireEvent(document, new Event("visibilitychange"));
    await advanceTimers(600_000);
    expect([...statuses(), posts().length]).toEqual(["pending", tried]);
  });

  test("is not retried by a laptop that wakes an hour later", async () => {
    const { mock, posts } = await setupPending();
    mock.failNext({ type: "offline", route: "settle" });
    press("Allow");
    await advanceTimers();
    vi.setSystemTime(Date.now() + 3_600_000);
    await advanceTimers(10_000);
    expect([...statuses(), posts().length]).toEqual(["pending", 1]);
  });

  test("keeps its key when it is pressed again, and another answer gets another", async () => {
    const { mock, keys } = await setupPending();
    mock.failNext({ type: "status", status: 400, route: "settle" }, 2);
    for (const names of [["Allow"], ["Deny", "Deny request"], ["Back", "Allow"]]) {
      for (const name of names) press(name);
      await advanceTimers();
    }
    expect(statuses()).toEqual(["allowed"]);
    expect(keys().map((key) => keys().indexOf(key))).toEqual([0, 1, 0]);
  });

  test("and that did arrive is decided by the log", async () => {
    const { mock } = await setupPending((context) =>
      context.mock.failNext({ type: "offline", route: "events" }, 3),
    );
    mock.failNext({ type: "lost_reply", route: "settle" });
    press("Allow");
    await advanceTimers(1000);
    const clearFault = mock.failAlways({ type: "offline" });
    await advanceTimers(9000);
    expect([...statuses(), alert()]).toEqual([
      "pending",
      expect.stringContaining("may have been sent"),
    ]);
    clearFault();
    fireEvent(window, new Event("online"));
    await advanceTimers();
    expect([...statuses(), alert()]).toEqual(["allowed", undefined]);
  });
});
