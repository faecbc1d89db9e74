import { screen, within } from "@testing-library/react";
import { RequestInbox } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { pick, press } from "../support/actions.js";
import { statuses } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers, advanceTimersAndNotify } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

describe("RequestInbox", () => {
  const headings = () =>
    screen.queryAllByRole("heading").map((heading) => heading.parentElement.textContent.trim());

  test("groups by session, most urgent first, filters by kind, and spares the rest a broken one", async () => {
    const { mock, session, show, bodies } = setup();
    const [older, idle] = [mock.createSession(), mock.createSession()];
    older.requestApproval();
    await advanceTimers(1000);
    session.requestInput();
    session.requestApproval();
    const sessions = [
      { id: "gone", label: "Broken" },
      { id: session.id, label: "Newer", readOnly: true },
      { id: idle.id, label: "Idle" },
      { id: older.id, label: <b>Older</b> },
    ];
    show(<RequestInbox sessions={sessions} />);
    await advanceTimers();
    expect(headings()).toEqual(["Older 1 waiting", "Newer 2 waiting", "Broken"]);
    expect(within(screen.getByRole("region", { name: "Broken" })).getByRole("alert")).toBeVisible();
    pick("Forms 1");
    expect(headings()).toEqual(["Newer 1 waiting", "Broken"]);
    pick("Approvals 2");
    press("Allow");
    await advanceTimers();
    expect([headings()[0], bodies()]).toEqual(["Older", [{ decision: "allow" }]]);
  });

  test("reads at once on Retry, and keeps a group in its place once it is cleared", async () => {
    const { mock, session, show } = setup({ client: { pollIntervalMs: 5000 } });
    const other = mock.createSession();
    show(
      <RequestInbox
        sessions={[other, session].map(({ id }, at) => ({ id, label: `Group ${at}` }))}
      />,
    );
    await advanceTimers();
    mock.failNext({ type: "status", status: 403, sessionId: session.id });
    await advanceTimers(5000);
    session.requestApproval({ call_id: "first" });
    await advanceTimers(1000);
    other.requestInput();
    await advanceTimers(5000);
    session.timeOut(session.requestInput().event.call_id);
    press("Retry");
    await advanceTimers();
    press("Allow");
    await advanceTimers();
    expect(statuses()).toEqual(["allowed", "pending"]);
  });

  test("says that nothing waits only once it knows", async () => {
    const { mock, session, show } = setup();
    mock.failNext({ type: "latency", ms: 100 });
    show(<RequestInbox sessions={[{ id: session.id, label: "One" }]} />);
    await advanceTimers();
    expect(screen.getByText("Loading…")).toBeVisible();
    await advanceTimersAndNotify(100);
    expect(screen.getByText("Nothing is waiting for you.")).toBeVisible();
  });

  test("polls 100 sessions two at a time, spread out, with no stream, and slower after a 429", async () => {
    let [open, most] = [0, 0];
    const fetch = async (url, init) => {
      most = Math.max(most, ++open);
      return mock.fetch(url, init).finally(() => open--);
    };
    const { mock, show, requests } = setup({ client: { fetch, pollIntervalMs: 5000 } });
    const all = Array.from({ length: 100 }, () => mock.createSession());
    mock.failAlways({ type: "latency", ms: 50 });
    show(<RequestInbox sessions={all.map(({ id }) => ({ id, label: id }))} />);
    await advanceTimers(3000);
    all[57].requestApproval();
    await advanceTimers(27_000);
    expect(statuses()).toEqual(["pending"]);

    const readsIn = async (ms) => {
      requests.length = 0;
      await advanceTimers(ms);
      return requests.length;
    };
    await advanceTimers(60_000);
    const usual = await readsIn(50_000);
    expect(usual).toBeLessThan(50 * 5.5);
    expect(
      Math.max(
        ...requests.map(
          ({ at }) => requests.filter((other) => other.at >= at && other.at < at + 1000).length,
        ),
      ),
    ).toBeLessThan(25);
    expect(requests.filter(({ url }) => url.includes("stream"))).toEqual([]);

    mock.failNext({ type: "status", status: 429, retryAfter: 20 });
    while (screen.queryByRole("status") === null) await advanceTimers(1000);
    expect(await readsIn(10_000)).toBe(0);
    await advanceTimers(30_000);
    expect(await readsIn(30_000)).toBeLessThan((usual * 0.6) / 2);
    expect(most).toBe(2);
  });
});
