// How often things render does not vary from run to run, so it is tested here. Timings are in `bench`.
import { render, waitFor } from "@testing-library/react";
import { Profiler } from "react";
import {
  PendingRequests,
  RequestInbox,
  SubakoKitProvider,
  useConnection,
  usePendingRequests,
  useRequests,
} from "subako-kit";
import { describe, expect, test, vi } from "vitest";
import { cards } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

test("10,000 unrelated events render nothing", async () => {
  vi.useFakeTimers();
  const { session, show } = setup();
  session.requestApproval();
  const Hooks = () =>
    `${useRequests(session.id).length} ${usePendingRequests(session.id).length} ${useConnection(session.id).status}`;
  const onRender = vi.fn();
  show(
    <Profiler id="all" onRender={onRender}>
      <PendingRequests sessionId={session.id} />
      <Hooks />
    </Profiler>,
  );
  await advanceTimers();
  await advanceTimers(1000);
  onRender.mockClear();
  for (let call = 0; call < 5000; call++) {
    session.say("Still looking.");
    session.append({ type: "tool_result", call_id: `${call}`, content: [], is_error: false });
  }
  await advanceTimers(1000);
  expect(onRender).not.toHaveBeenCalled();
  session.requestInput();
  await advanceTimers();
  expect(cards()).toHaveLength(2);
});

test("a new request among 200 renders no other card", async () => {
  const { session, client } = setup();
  for (let n = 0; n < 200; n++) session.requestApproval({ arguments: { n } });
  // A summary is called whenever its card renders.
  const summary = vi.fn(({ n }) => `Number ${n}`);
  render(
    <SubakoKitProvider
      client={client}
      tools={[{ server: "fn:billing", tool: "issue_refund", summary }]}
    >
      <PendingRequests sessionId={session.id} />
    </SubakoKitProvider>,
  );
  await waitFor(() =>
    expect(document.querySelectorAll("[data-variant=primary]:not([aria-disabled])")).toHaveLength(
      200,
    ),
  );
  summary.mockClear();
  session.requestApproval({ arguments: { n: "new" } });
  await waitFor(() => expect(cards()).toHaveLength(201));
  expect(new Set(summary.mock.calls.map(([{ n }]) => n))).toEqual(new Set(["new"]));
});

describe("an inbox of 1,000 requests in 50 sessions", () => {
  async function showLargeInbox() {
    vi.useFakeTimers();
    const { mock, show } = setup({ client: { pollIntervalMs: 400 } });
    const all = Array.from({ length: 50 }, () => mock.createSession());
    for (let n = 0; n < 1000; n++) all[n % 50].requestApproval();
    const inbox = (
      <RequestInbox layout="split" sessions={all.map(({ id }) => ({ id, label: id }))} />
    );
    const view = show(inbox, { userKey: "first" });
    expect((await passTime(2000)).at(-1)).toBe("All 1,000");
    return { ...view, all, inbox };
  }
  /** Gives each total that the inbox showed meanwhile. */
  async function passTime(ms) {
    const totals = new Set();
    for (let passed = 0; passed < ms; passed += 20) {
      await advanceTimers(20);
      totals.add(document.querySelector("label").textContent.trim());
    }
    return [...totals];
  }
  const rows = () => document.querySelectorAll("[data-request-row]");

  test("is laid out a few times when they all end, and not once for each session", async () => {
    const { all } = await showLargeInbox();
    for (const session of all) session.endRun();
    const totals = await passTime(7000);
    expect(totals.length).toBeLessThan(8);
    expect([totals.at(-1), rows().length]).toEqual(["All 0", 0]);
  });

  test("shows nothing of one user's to the next, even in the middle of a batch", async () => {
    const { all, inbox, rerender } = await showLargeInbox();
    for (const session of all) session.requestApproval();
    await passTime(200);
    expect(rows()).toHaveLength(50);
    rerender(inbox, { userKey: "second" });
    expect(rows()).toHaveLength(0);
  });
});
