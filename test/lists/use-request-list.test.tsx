import { screen } from "@testing-library/react";
import { RequestCard, useRequestList } from "subako-kit";
import { beforeEach, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { cards, statuses } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

function OwnList({ ids }) {
  const { requests, pendingCount } = useRequestList(ids);
  return (
    <section title={`${pendingCount} waiting`}>
      {requests.map(({ key, sessionId, event }) => (
        <RequestCard key={key} sessionId={sessionId} event={event} />
      ))}
    </section>
  );
}

test("an app's list has several sessions' requests, the oldest first, and lets a receipt go", async () => {
  const { mock, session, show } = setup();
  const other = mock.createSession();
  session.requestApproval({ call_id: "late", created_at: "2030-01-02T00:00:00Z" });
  other.requestApproval({ call_id: "early", created_at: "2030-01-01T00:00:00Z" });
  show(<OwnList ids={[session.id, other.id]} />);
  await advanceTimers(1000);
  expect(cards().map(({ dataset }) => dataset.callId)).toEqual(["early", "late"]);
  press("Allow", cards()[0]);
  await advanceTimers(1000);
  expect([statuses(), screen.getByTitle("1 waiting").tagName]).toEqual([
    ["allowed", "pending"],
    "SECTION",
  ]);
  await advanceTimers(5000);
  await advanceTimers(5000);
  expect(statuses()).toEqual(["pending"]);
});

test("it keeps the notice that a colleague was first, and unsent text, until they are dismissed", async () => {
  const { session, show } = setup();
  session.requestApproval({ call_id: "a" });
  session.requestInput({ call_id: "b" });
  show(<OwnList ids={[session.id]} />);
  await advanceTimers(1000);
  fill("Your name", "Half a thought");
  session.resolveApproval("a", { decision: "deny" });
  press("Allow");
  session.resolveInput("b", { type: "declined", data: {} });
  for (let step = 0; step < 3; step++) await advanceTimers(20_000);
  expect(cards()[0]).toHaveTextContent("Your answer did not apply");
  expect(cards()[1]).toHaveTextContent("Half a thought");
  for (const card of cards()) press("Dismiss", card);
  await advanceTimers();
  expect(cards()).toEqual([]);
});
