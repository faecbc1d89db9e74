import { screen } from "@testing-library/react";
import { RequestHistory } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { button, cards } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

describe("RequestHistory", () => {
  const ids = () => cards().map((card) => `${card.dataset.callId} ${card.dataset.status}`);

  test("pages back, with the right status for a request that is settled on another page", async () => {
    const { session, show } = setup();
    for (const call_id of ["a", "b", "c", "d", "e"]) {
      session.requestApproval({ call_id });
      session.skipRows(1500);
      if (call_id === "b") session.endRun("failed");
      else if (call_id !== "e")
        session.resolveApproval(call_id, { decision: call_id === "c" ? "deny" : "allow" });
      if (call_id === "d") session.endRun();
    }
    show(<RequestHistory sessionId={session.id} pageSize={2} />);
    await advanceTimers();
    expect(ids()).toEqual([]);
    for (let presses = 0; screen.queryByText("Show earlier"); presses++) {
      expect(cards()).toHaveLength(presses);
      button("Show earlier").focus();
      press("Show earlier");
      await advanceTimers();
    }
    expect(ids()).toEqual(["d allowed", "c denied", "b voided", "a allowed"]);
    expect(cards().at(-1)).toHaveFocus();
  });

  test("adds a new receipt on top, and drops none for it", async () => {
    const { session, show } = setup();
    show(<RequestHistory sessionId={session.id} pageSize={2} />);
    await advanceTimers();
    expect(screen.getByText("No requests have been settled.")).toBeVisible();
    for (const call_id of ["a", "b", "c"])
      session.timeOut(session.requestInput({ call_id }).event.call_id);
    await advanceTimers();
    expect(ids()).toEqual(["c expired", "b expired", "a expired"]);
  });
});

test("a history shows a request that ends now, though it was made before all that it shows", async () => {
  const { session, show } = setup();
  for (const call_id of ["old", "a", "b"]) session.requestInput({ call_id });
  for (const callId of ["a", "b"]) session.timeOut(callId);
  show(<RequestHistory sessionId={session.id} pageSize={1} />);
  await advanceTimers();
  session.timeOut("old");
  await advanceTimers();
  expect(cards().map((card) => card.dataset.callId)).toEqual(["b", "old"]);
});

test("a history shows a request that ends now, though none had ended on the first page that it read", async () => {
  const { session, show } = setup();
  for (const call_id of ["old", "a", "b"]) session.requestInput({ call_id });
  for (const callId of ["a", "b"]) session.timeOut(callId);
  for (let said = 0; said < 250; said++) session.say("Still here.");
  show(<RequestHistory sessionId={session.id} pageSize={1} />);
  await advanceTimers();
  session.timeOut("old");
  await advanceTimers();
  expect(cards().map((card) => card.dataset.callId)).toContain("old");
});
