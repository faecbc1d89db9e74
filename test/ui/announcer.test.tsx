import { approvalResolved } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { liveText } from "../support/queries.js";
import { showApproval } from "../support/render-card.js";
import { advanceTimers } from "../support/timers.js";

test("a receipt that was settled before it was shown is not announced", async () => {
  vi.useFakeTimers();
  showApproval({}, { settledBy: approvalResolved() });
  await advanceTimers(1000);
  expect(liveText()).toBeUndefined();
});
