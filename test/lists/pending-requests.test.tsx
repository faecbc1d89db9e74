import { act, fireEvent, screen } from "@testing-library/react";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { setupFollowing } from "../support/followed-session.js";
import { cards, statuses } from "../support/queries.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

describe("a receipt in PendingRequests", () => {
  test("stays for a few seconds, and then nothing at all is left", async () => {
    const { session, event, container } = await setupFollowing();
    session.resolveApproval(event.call_id, { decision: "allow" });
    await advanceTimers();
    await advanceTimers(3900);
    expect(statuses()).toEqual(["allowed"]);
    await advanceTimers(200);
    expect(container.innerHTML).toBe("<h1>connected</h1>");
  });

  test.each([
    ["focus", () => screen.getByText("Allow").focus(), () => cards()[0].blur()],
    [
      "the pointer",
      () => fireEvent.pointerEnter(cards()[0]),
      () => fireEvent.pointerLeave(cards()[0]),
    ],
  ])("stays while it has %s", async (_, hold, release) => {
    await setupFollowing();
    act(() => {
      hold();
    });
    press("Allow");
    await advanceTimers();
    await advanceTimers(60_000);
    expect(statuses()).toEqual(["allowed"]);
    act(() => {
      release();
    });
    await advanceTimers(4000);
    expect(statuses()).toEqual([]);
  });
});
