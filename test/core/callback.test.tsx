import { screen } from "@testing-library/react";
import { approvalResolved, runEnded } from "subako-kit/mock";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { statuses } from "../support/queries.js";
import { showApproval } from "../support/render-card.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

const alert = () => screen.queryByRole("alert")?.textContent;

describe("a callback", () => {
  const failing = (status, code) => () =>
    Response.json({ error: { code, message: "Why." } }, { status });
  const rejecting = (fields) => () => Promise.reject(Object.assign(new Error("Why."), fields));
  test.each([
    [
      "gives a 500",
      failing(500, "internal"),
      "pending",
      expect.stringMatching(/may have been sent.*Why\./),
    ],
    [
      "gives a 400",
      failing(400, "invalid_request"),
      "pending",
      expect.stringMatching(/not accepted.*Why\./),
    ],
    ["rejects", rejecting({}), "pending", expect.stringMatching(/try again\.$/)],
    ["throws", () => JSON.parse("{"), "pending", expect.any(String)],
    ["gives a conflict", failing(409, "conflict"), "closed", undefined],
    ["rejects with not_found", rejecting({ status: 404, code: "not_found" }), "closed", undefined],
    [
      "gives a proxy's 404",
      () => new Response("<html>", { status: 404 }),
      "pending",
      expect.any(String),
    ],
    ["resolves to nothing", async () => {}, "sent", undefined],
    ["gives a 200", () => new Response("{}"), "sent", undefined],
    ["gives another call's event", () => approvalResolved({ call_id: "other" }), "sent", undefined],
    ["gives some other event", () => runEnded(), "sent", undefined],
    ["gives the resolved event", () => approvalResolved(), "allowed", undefined],
  ])("that %s", async (_, onDecide, status, message) => {
    showApproval({}, { onDecide });
    press("Allow");
    await advanceTimers();
    expect([...statuses(), alert()]).toEqual([status, message]);
  });
});
