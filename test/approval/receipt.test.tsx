import { screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { approvalResolved, toolResult } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { cards, rows } from "../support/queries.js";
import { showApproval } from "../support/render-card.js";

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
