import { cleanup, screen } from "@testing-library/react";
import { PendingRequests } from "subako-kit";
import { beforeEach, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { setupFollowing } from "../support/followed-session.js";
import { rows, statuses } from "../support/queries.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

test("a change of session shows nothing of the last one, and unmounting leaves nothing running", async () => {
  const { mock, session, rerender } = await setupFollowing();
  const other = mock.createSession();
  other.requestApproval({ call_id: session.events.at(-1).call_id, arguments: { other: 1 } });
  mock.failNext({ type: "latency", ms: 1000, route: "settle" });
  press("Allow");
  await advanceTimers();
  rerender(<PendingRequests sessionId={other.id} />);
  expect(statuses()).toEqual([]);
  await advanceTimers(2000);
  expect([...statuses(), ...rows()[0]]).toEqual(["pending", "other", "1"]);
  expect(mock.posted).toMatchObject([{ sessionId: session.id, status: 200 }]);
  expect([session.openStreams, other.openStreams]).toEqual([0, 1]);

  mock.failNext({ type: "status", status: 503, route: "settle" });
  press("Allow");
  await advanceTimers();
  cleanup();
  await advanceTimers();
  expect([other.openStreams, vi.getTimerCount()]).toEqual([0, 0]);
});

test("a change of client stops an answer in flight, and says that it may have been sent", async () => {
  const { mock, session, rerender } = await setupFollowing();
  mock.failNext({ type: "latency", ms: 1000, route: "settle" });
  press("Allow");
  await advanceTimers();
  rerender(<PendingRequests sessionId={session.id} />, { client: mock.createClient() });
  await advanceTimers(20_000);
  expect([...statuses(), mock.posted.length, session.openStreams]).toEqual(["pending", 0, 1]);
  expect(screen.getByRole("alert")).toHaveTextContent("This may have been sent");
});
