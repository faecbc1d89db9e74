import { screen } from "@testing-library/react";
import { PendingRequests, RequestHistory } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { button, cards } from "../support/queries.js";
import { refundTool } from "../support/render-card.js";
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
    expect(ids()).toEqual(["d allowed", "c denied"]);
    while (screen.queryByText("Show earlier")) {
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

describe("as a record", () => {
  function refund(session, at) {
    const { call_id } = session.requestApproval({ arguments: { order: `ord_${at}x` } }).event;
    session.resolveApproval(call_id, { decision: "allow" });
  }

  test("each receipt has its tool's title and summary, or else its first arguments", async () => {
    const { session, show } = setup();
    refund(session, 1);
    const history = <RequestHistory sessionId={session.id} />;
    const { rerender } = show(history);
    await advanceTimers();
    expect(cards()[0]).toHaveTextContent("Allowed issue_refundorder ord_1x");
    rerender(history, {
      tools: refundTool({ title: "Refund", summary: ({ order }) => `For ${order}` }),
    });
    expect(cards()[0]).toHaveTextContent("Allowed RefundFor ord_1x");
  });

  test("a receipt says that it was answered elsewhere, or by whom, and onSettled can tell", async () => {
    const { session, show } = setup();
    const onSettled = vi.fn();
    refund(session, 0);
    const lists = (
      <>
        <RequestHistory id="history" sessionId={session.id} />
        <PendingRequests sessionId={session.id} />
      </>
    );
    const { rerender } = show(lists, { onSettled });
    await advanceTimers();
    refund(session, 1);
    session.requestApproval();
    await advanceTimers();
    press("Allow");
    await advanceTimers();
    const receipts = () =>
      [...document.querySelectorAll("#history [data-call-id]")].map(
        ({ textContent }) => textContent,
      );
    expect(receipts().map((text) => text.includes("answered elsewhere"))).toEqual([
      false,
      true,
      false,
    ]);
    expect(onSettled.mock.calls.map(([request]) => request.answeredElsewhere)).toEqual([
      true,
      false,
    ]);

    rerender(lists, {
      renderActor: ({ decision }, id) => id === session.id && `A manager said ${decision}`,
    });
    expect(receipts()[1]).toContain("A manager said allow");
  });

  test("it reads past 1,500 chat events, and a search finds one order among 130", async () => {
    const { session, show } = setup();
    for (let at = 0; at < 130; at++) refund(session, at);
    session.endRun();
    for (let said = 0; said < 1500; said++) session.say("Still here.");
    session.endRun();
    show(<RequestHistory sessionId={session.id} />);
    await advanceTimers();
    expect(cards()).toHaveLength(20);
    fill("Search receipts", "refund", "searchbox");
    await advanceTimers();
    expect(screen.getByRole("status")).toHaveTextContent(/^20 receipts found. Searched back to /);
    fill("Search receipts", "ord_3x allowed", "searchbox");
    await advanceTimers();
    expect(screen.getByRole("status")).toHaveTextContent(
      "1 receipt found. Searched the whole session.",
    );
  });
});
