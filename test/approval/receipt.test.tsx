import { screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { ApprovalCard, PendingRequests } from "subako-kit";
import { approvalResolved, toolResult } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { press } from "../support/actions.js";
import { appendUnrelatedEvents } from "../support/followed-session.js";
import { cards, rows, untilStatuses } from "../support/queries.js";
import { showApproval } from "../support/render-card.js";
import { setup } from "../support/setup.js";

describe("receipts", () => {
  const failure = toolResult({ is_error: true, text: "Already refunded." });

  test("an allowed call that failed says so, and opens to the call, the result and the time", async () => {
    const settledBy = approvalResolved({ created_at: "2020-03-04T12:00:00Z" });
    showApproval({ id: 7 }, { settledBy, result: failure });
    expect(cards()[0]).toHaveTextContent(/Allowed issue_refund.*The call failed/);
    await userEvent.click(screen.getByText("Allowed"));
    expect(await screen.findByText("Already refunded.")).toBeVisible();
    expect(rows()).toEqual([["id", "7"]]);
    expect(screen.getByText("Ended").nextSibling).toHaveTextContent(/Mar \d, 2020/);
  });

  test("an allowed call with no result claims none", async () => {
    showApproval({}, { settledBy: approvalResolved() });
    await userEvent.click(screen.getByText("Allowed"));
    expect(await screen.findByText("No result yet")).toBeVisible();
  });

  test("a denial stays a denial, whatever result follows", () => {
    showApproval(
      {},
      { settledBy: approvalResolved({ decision: "deny", deny_message: "No." }), result: failure },
    );
    expect(cards()[0].textContent).toBe("Denied issue_refundNo.");
  });
});

test("the receipt of an allowed call says so when its run ends with no result", async () => {
  const { session, show } = setup();
  const { event } = session.requestApproval({ result: null });
  session.resolveApproval(event.call_id, { decision: "allow" });
  show(<ApprovalCard sessionId={session.id} event={event} />);
  await untilStatuses("allowed");
  expect(cards()[0]).not.toHaveTextContent("no result came");
  session.endRun("cancelled");
  expect(await screen.findByText("The run ended, and no result came.")).toBeVisible();
});

test("a call that this person allowed is shown to have failed, though the list was away meanwhile", async () => {
  const { session, show } = setup();
  session.requestApproval({ call_id: "call", result: null });
  const list = <PendingRequests sessionId={session.id} />;
  const { rerender } = show(list);
  await untilStatuses("pending");
  press("Allow");
  await untilStatuses("allowed");
  rerender(null);
  await waitFor(() => expect(session.openStreams).toBe(0));
  session.append(toolResult({ call_id: "call", is_error: true }));
  session.endRun();
  appendUnrelatedEvents(session, 250);
  session.append({ type: "run_completed" });
  rerender(list);
  expect(await screen.findByRole("alert")).toHaveTextContent("The call failed.");
});
