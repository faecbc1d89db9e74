import { fireEvent, screen } from "@testing-library/react";
import { RequestInbox, secretView } from "subako-kit";
import { beforeEach, expect, test, vi } from "vitest";
import { fill, pick, press } from "../support/actions.js";
import { cards, statuses } from "../support/queries.js";
import { refundTool } from "../support/render-card.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

const rows = () => [...document.querySelectorAll("[data-request-row]")];
const ids = () => rows().map(({ dataset }) => dataset.requestRow);
const search = (text) => fill("Search", text, "searchbox");

async function showInbox(count, more) {
  const app = setup(more);
  for (let at = 0; at < count; at++) {
    app.session.requestApproval({
      call_id: `c${at}`,
      arguments: { order: `ord_${at}x`, key: "hunter2" },
    });
  }
  const other = app.mock.createSession();
  other.requestInput({ call_id: "form", created_at: "2099-01-01T00:00:00Z" });
  const sessions = [
    { id: app.session.id, label: "Refunds" },
    { id: other.id, label: "Bookings" },
  ];
  app.show(<RequestInbox layout="split" sessions={sessions} />, {
    tools: refundTool({ title: "Refund", fields: { key: { view: secretView() } } }),
  });
  await advanceTimers(1000);
  return app;
}

test("has a row for each request, which a search and a filter narrow, and no secret", async () => {
  await showInbox(3);
  expect(rows()[0]).toHaveTextContent(/^Refund .* Refunds · order ord_0x, key secret$/);
  for (const [query, found] of [
    ["ORD_1x", ["c1"]],
    ["bookings name", ["form"]],
    ["hunter2", []],
  ]) {
    search(query);
    expect(ids()).toEqual(found);
  }
  search("");
  pick("Forms 1");
  expect([ids(), screen.getByRole("radio", { name: "All 4" }).checked]).toEqual([["form"], false]);
});

test("after a decision the receipt stays open, until the person chooses another row", async () => {
  await showInbox(2);
  expect(cards()).toEqual([]);
  fireEvent.click(rows()[0]);
  press("Allow");
  for (let step = 0; step < 4; step++) await advanceTimers(10_000);
  expect([statuses(), ids()]).toEqual([["allowed"], ["c0", "c1", "form"]]);
  fireEvent.click(rows()[1]);
  for (let step = 0; step < 2; step++) await advanceTimers(10_000);
  expect([cards()[0].dataset.callId, ids()]).toEqual(["c1", ["c1", "form"]]);
});

test("a row whose answer has failed says so, after the person has moved on", async () => {
  const { mock } = await showInbox(2, { client: { maxRetries: 0 } });
  mock.failNext({ type: "status", status: 500, route: "settle" });
  fireEvent.click(rows()[0]);
  press("Allow");
  fireEvent.click(rows()[1]);
  await advanceTimers(1000);
  expect(rows()[0]).toHaveTextContent("Needs a look");
  search("ord_1x");
  expect(ids()).toEqual(["c0", "c1"]);
  press("A request needs your attention.");
  expect(cards()[0].dataset.callId).toBe("c0");
});

test("at 2,000 requests its DOM is bounded, and the arrow keys reach every row", async () => {
  await showInbox(1999);
  expect(rows()).toHaveLength(50);
  const key = (name) => fireEvent.keyDown(document.activeElement, { key: name });
  rows()[49].focus();
  key("ArrowDown");
  expect([document.activeElement.dataset.requestRow, cards()[0].dataset.callId]).toEqual([
    "c50",
    "c50",
  ]);
  key("End");
  expect(document.activeElement.dataset.requestRow).toBe("form");
  expect(screen.getByText("1,951–2,000 of 2,000")).toBeVisible();
  expect(document.querySelectorAll("*").length).toBeLessThan(1500);
});

test.each(["cards", "split"])(
  "an outage in 40 sessions is one line with one Retry (%s)",
  async (layout) => {
    let isDown = true;
    const refusal = () =>
      Response.json({ error: { code: "forbidden", message: "No." } }, { status: 403 });
    const { mock, show } = setup({
      client: { fetch: async (url, init) => (isDown ? refusal() : mock.fetch(url, init)) },
    });
    const sessions = Array.from({ length: 40 }, (_, at) => ({
      id: mock.createSession().id,
      label: `S${at}`,
    }));
    show(<RequestInbox {...{ layout, sessions }} />);
    await advanceTimers(5000);
    expect(screen.getByRole("alert")).toHaveTextContent("40 of 40 sessions");
    isDown = false;
    press("Retry");
    await advanceTimers(5000);
    expect(screen.getByText("Nothing is waiting for you.")).toBeVisible();
  },
);
