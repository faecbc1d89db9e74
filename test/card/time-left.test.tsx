import { render, screen } from "@testing-library/react";
import { ApprovalCard } from "subako-kit";
import { approvalRequested } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { statuses } from "../support/queries.js";
import { advanceTimers } from "../support/timers.js";

describe("time left", () => {
  test("counts down on one timer, grows urgent, and never ends a request", async () => {
    vi.useFakeTimers();
    const created_at = new Date().toISOString();
    render(
      ["a", "b", "c"].map((call_id) => (
        <ApprovalCard
          key={call_id}
          event={approvalRequested({ call_id, created_at })}
          onDecide={() => {}}
        />
      )),
    );
    await advanceTimers(10_000);
    expect(vi.getTimerCount()).toBe(1);
    expect(screen.getAllByText("23 h left")[0]).not.toHaveAttribute("data-urgent");

    await advanceTimers((23 * 60 + 47) * 60_000 + 30_000);
    const [time] = screen.getAllByText("12 min left");
    expect(time).toHaveAttribute("data-urgent");
    expect(time.closest("[aria-live], [role=status], [role=alert], [role=timer]")).toBeNull();

    await advanceTimers(2 * 3_600_000);
    expect(screen.getAllByText("Expires soon")).toHaveLength(3);
    expect(statuses()).toEqual(["pending", "pending", "pending"]);
  });
});
