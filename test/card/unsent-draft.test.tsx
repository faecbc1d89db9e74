import { screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { setupDraft, storedItems } from "../support/drafts.js";
import { cards, statuses, untilStatuses } from "../support/queries.js";
import { advanceTimers } from "../support/timers.js";

describe("a form that ends while the person types", () => {
  test.each([
    ["declined", (session) => session.resolveInput("form", { type: "declined", data: {} })],
    ["voided", (session) => session.endRun("cancelled")],
  ])("is %s, and hands their text back until they dismiss it", async (status, end) => {
    const { session, list, rerender } = await setupDraft();
    vi.useFakeTimers();
    end(session);
    await advanceTimers(60_000);
    expect(statuses()).toEqual([status]);
    expect(storedItems()).toEqual({});

    rerender(null);
    await advanceTimers(1000);
    vi.useRealTimers();
    rerender(list);
    expect(await screen.findByRole("alert")).toHaveTextContent("What you typed was not sent.");
    await userEvent.setup().click(screen.getByText("Copy"));
    expect(await navigator.clipboard.readText()).toBe("Half a thought");
    press("Dismiss");
    expect(cards()).toEqual([]);
  });
});

test("what was typed after a lost reply is handed back when the log shows the first answer", async () => {
  const { mock, session } = await setupDraft();
  session.stallStreams();
  mock.failNext({ type: "lost_reply", route: "settle" });
  press("Submit");
  await screen.findByRole("alert");
  fill("Your name", "A whole thought");
  session.dropStreams();
  await untilStatuses("submitted");
  expect(cards()[0]).toHaveTextContent(/Half a thought.*not sent.*A whole thought/);
});

test("nothing is offered for dismissal while the log is being asked about a 404", async () => {
  const { mock } = await setupDraft();
  mock.failNext({ type: "status", status: 404, route: "settle" });
  mock.subscribe(() => mock.failNext({ type: "latency", ms: 60_000, route: "events" }));
  press("Submit");
  await untilStatuses("closed");
  expect(screen.queryByText("Dismiss")).toBeNull();
});

test("Dismiss passes focus to the next card", async () => {
  const { session } = await setupDraft();
  session.endRun();
  session.requestApproval();
  await userEvent.click(await screen.findByText("Dismiss"));
  await untilStatuses("pending");
  expect(cards()[0]).toHaveFocus();
});
