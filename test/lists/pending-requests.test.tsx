import { act, fireEvent, screen } from "@testing-library/react";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { following } from "../support/followed-session.js";
import { cards, statuses } from "../support/queries.js";
import { pass } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

describe("a receipt in PendingRequests", () => {
  test("stays for a few seconds, and then nothing at all is left", async () => {
    const { session, event, container } = await following();
    session.resolveApproval(event.call_id, { decision: "allow" });
    await pass();
    await pass(3900);
    expect(statuses()).toEqual(["allowed"]);
    await pass(200);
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
    await following();
    act(() => {
      hold();
    });
    press("Allow");
    await pass();
    await pass(60_000);
    expect(statuses()).toEqual(["allowed"]);
    act(() => {
      release();
    });
    await pass(4000);
    expect(statuses()).toEqual([]);
  });
});
