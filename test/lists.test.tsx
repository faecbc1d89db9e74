import { act, fireEvent, render, screen, within } from "@testing-library/react";
import { RequestHistory, RequestInbox, RequestsPopover } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  button,
  cards,
  expectErrorLogs,
  field,
  fill,
  liveText,
  pass,
  pick,
  press,
  statuses,
  world,
} from "./support/kit.js";

beforeEach(() => void vi.useFakeTimers());

describe("RequestHistory", () => {
  const ids = () => cards().map((card) => `${card.dataset.callId} ${card.dataset.status}`);

  test("pages back, with the right status for a request whose ending is on another page", async () => {
    const { session, show } = world();
    for (const call_id of ["a", "b", "c", "d", "e"]) {
      session.requestApproval({ call_id });
      session.skipRows(1500);
      if (call_id === "b") session.endRun("failed");
      else if (call_id !== "e")
        session.resolveApproval(call_id, { decision: call_id === "c" ? "deny" : "allow" });
      if (call_id === "d") session.endRun();
    }
    show(<RequestHistory sessionId={session.id} pageSize={2} />);
    await pass();
    expect(ids()).toEqual([]);
    for (let presses = 0; screen.queryByText("Show earlier"); presses++) {
      expect(cards()).toHaveLength(presses);
      button("Show earlier").focus();
      press("Show earlier");
      await pass();
    }
    expect(ids()).toEqual(["d allowed", "c denied", "b voided", "a allowed"]);
    expect(cards().at(-1)).toHaveFocus();
  });

  test("adds a new receipt on top, and drops none for it", async () => {
    const { session, show } = world();
    show(<RequestHistory sessionId={session.id} pageSize={2} />);
    await pass();
    expect(screen.getByText("No requests have been settled.")).toBeVisible();
    for (const call_id of ["a", "b", "c"])
      session.timeOut(session.requestInput({ call_id }).event.call_id);
    await pass();
    expect(ids()).toEqual(["c expired", "b expired", "a expired"]);
  });
});

test("a history shows a request that ends now, though it was asked before all that it shows", async () => {
  const { session, show } = world();
  for (const call_id of ["old", "a", "b"]) session.requestInput({ call_id });
  for (const callId of ["a", "b"]) session.timeOut(callId);
  show(<RequestHistory sessionId={session.id} pageSize={1} />);
  await pass();
  session.timeOut("old");
  await pass();
  expect(cards().map((card) => card.dataset.callId)).toEqual(["b", "old"]);
});

test("a history shows a request that ends now, though none had ended on the first page that it read", async () => {
  const { session, show } = world();
  for (const call_id of ["old", "a", "b"]) session.requestInput({ call_id });
  for (const callId of ["a", "b"]) session.timeOut(callId);
  for (let said = 0; said < 250; said++) session.say("Still here.");
  show(<RequestHistory sessionId={session.id} pageSize={1} />);
  await pass();
  session.timeOut("old");
  await pass();
  expect(cards().map((card) => card.dataset.callId)).toContain("old");
});

describe("RequestInbox", () => {
  const headings = () =>
    screen.queryAllByRole("heading").map((heading) => heading.parentElement.textContent.trim());

  test("groups by session, most urgent first, filters by kind, and spares the rest a broken one", async () => {
    const { mock, session, show, bodies } = world();
    const [older, idle] = [mock.createSession(), mock.createSession()];
    older.requestApproval();
    await pass(1000);
    session.requestInput();
    session.requestApproval();
    const sessions = [
      { id: "gone", label: "Broken" },
      { id: session.id, label: "Newer", readOnly: true },
      { id: idle.id, label: "Idle" },
      { id: older.id, label: <b>Older</b> },
    ];
    show(<RequestInbox sessions={sessions} />);
    await pass();
    expect(headings()).toEqual(["Older 1 waiting", "Newer 2 waiting", "Broken"]);
    expect(within(screen.getByRole("region", { name: "Broken" })).getByRole("alert")).toBeVisible();
    pick("Forms 1");
    expect(headings()).toEqual(["Newer 1 waiting", "Broken"]);
    pick("Approvals 2");
    press("Allow");
    await pass();
    expect([headings()[0], bodies()]).toEqual(["Older", [{ decision: "allow" }]]);
  });

  test("reads at once on Retry, and keeps a group in its place once it is cleared", async () => {
    const { mock, session, show } = world({ client: { pollIntervalMs: 5000 } });
    const other = mock.createSession();
    show(
      <RequestInbox
        sessions={[other, session].map(({ id }, at) => ({ id, label: `Group ${at}` }))}
      />,
    );
    await pass();
    mock.failNext({ type: "status", status: 403, sessionId: session.id });
    await pass(5000);
    session.requestApproval({ call_id: "first" });
    await pass(1000);
    other.requestInput();
    await pass(5000);
    session.timeOut(session.requestInput().event.call_id);
    press("Retry");
    await pass();
    press("Allow");
    await pass();
    expect(statuses()).toEqual(["allowed", "pending"]);
  });

  test("says that nothing waits only once it knows", async () => {
    const { mock, session, show } = world();
    mock.failNext({ type: "latency", ms: 100 });
    show(<RequestInbox sessions={[{ id: session.id, label: "One" }]} />);
    await pass();
    expect(screen.getByText("Loading…")).toBeVisible();
    await pass(100);
    expect(screen.getByText("Nothing is waiting for you.")).toBeVisible();
  });

  test("polls 100 sessions two at a time, spread out, with no stream, and slower after a 429", async () => {
    let [open, most] = [0, 0];
    const fetch = async (url, init) => {
      most = Math.max(most, ++open);
      return mock.fetch(url, init).finally(() => open--);
    };
    const { mock, show, requests } = world({ client: { fetch, pollIntervalMs: 5000 } });
    const all = Array.from({ length: 100 }, () => mock.createSession());
    mock.failAlways({ type: "latency", ms: 50 });
    show(<RequestInbox sessions={all.map(({ id }) => ({ id, label: id }))} />);
    await pass(3000);
    all[57].requestApproval();
    await pass(27_000);
    expect(statuses()).toEqual(["pending"]);

    const readsIn = async (ms) => {
      requests.length = 0;
      await pass(ms);
      return requests.length;
    };
    await pass(60_000);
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
    while (screen.queryByRole("status") === null) await pass(1000);
    expect(await readsIn(10_000)).toBe(0);
    await pass(30_000);
    expect(await readsIn(30_000)).toBeLessThan((usual * 0.6) / 2);
    expect(most).toBe(2);
  });
});

describe("RequestsPopover", () => {
  test("counts and announces without opening, and closing it loses no draft", async () => {
    const { session, show } = world();
    show(<RequestsPopover sessionId={session.id} />);
    await pass();
    expect(button("Requests 0 waiting")).toBeVisible();
    session.requestInput();
    await pass();
    await pass(200);
    expect([screen.queryByRole("dialog"), liveText()]).toEqual([
      null,
      "The agent is waiting for your answers.",
    ]);

    press("Requests 1 waiting");
    await pass();
    expect(screen.getByRole("dialog")).toHaveFocus();
    fill("Your name", "Kept");
    act(() => field("Your name").focus());
    fireEvent.keyDown(field("Your name"), { key: "Escape", keyCode: 229 });
    fireEvent.keyDown(field("Your name"), { key: "Escape" });
    expect(screen.queryByRole("dialog")).toBeNull();
    press("Requests 1 waiting");
    await pass();
    expect(field("Your name")).toHaveValue("Kept");
  });

  test("does not claim that nothing waits when it cannot tell", async () => {
    const { mock, session, show } = world();
    session.requestApproval();
    session.skipRows(300);
    session.say("Waiting.");
    mock.failAlways({ type: "latency", ms: 100 });
    show(<RequestsPopover sessionId={session.id} />);
    await pass(100);
    expect(button("Requests")).toBeVisible();
    show(<RequestsPopover sessionId="gone" />);
    await pass(100);
    expect(button("Requests Requests cannot be loaded.")).toBeVisible();
  });
});

test("with no provider, the error names the caller and the cure", () => {
  expectErrorLogs();
  expect(() => render(<RequestHistory sessionId="a" />)).toThrow(
    /^RequestHistory needs <SubakoKitProvider client=/,
  );
});
