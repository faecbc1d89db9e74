import { act, render, screen, waitFor } from "@testing-library/react";
import { PendingRequests, RequestCard, useApproval } from "subako-kit";
import { approvalRequested } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { press } from "../../support/actions.js";
import { button, cards, statuses, untilStatuses } from "../../support/queries.js";
import { decisions, refundTool, showApproval } from "../../support/render-card.js";
import { setup } from "../../support/setup.js";

/** A `beforeAllow` that stays open until `answer` is called. */
function openStep(more) {
  let resolve;
  const beforeAllow = vi.fn(() => new Promise((done) => (resolve = done)));
  return {
    beforeAllow,
    tools: refundTool({ beforeAllow, ...more }),
    answer: (value) => act(async () => resolve(value)),
    signal: () => beforeAllow.mock.calls[0][0].signal,
  };
}

test("it is called once, in the press, and true lets the Allow go", async () => {
  const { beforeAllow, tools, answer } = openStep();
  const { onDecide, event } = showApproval({ id: 7 }, { tools });
  press("Allow");
  expect(beforeAllow).toHaveBeenCalledWith({
    args: { id: 7 },
    event,
    signal: expect.any(AbortSignal),
  });
  press("Allow");
  expect(button("Allow")).toHaveAttribute("aria-busy", "true");
  expect(statuses()).toEqual(["pending"]);
  await answer(true);
  expect(beforeAllow).toHaveBeenCalledOnce();
  expect(decisions(onDecide)).toEqual([{ decision: "allow" }]);
});

const fail = () => {
  throw new Error("closed");
};
test.each([() => false, () => "yes", async () => undefined, fail, async () => fail()])(
  "anything but true sends nothing, says nothing, and leaves Allow ready (%#)",
  async (step) => {
    const beforeAllow = vi.fn(step);
    const { onDecide } = showApproval({}, { tools: refundTool({ beforeAllow }) });
    press("Allow");
    await waitFor(() => expect(button("Allow")).not.toHaveAttribute("aria-busy"));
    expect(onDecide).not.toHaveBeenCalled();
    expect(screen.queryByRole("alert")).toBeNull();
    await act(async () => press("Allow"));
    expect(beforeAllow).toHaveBeenCalledTimes(2);
  },
);

test.each([
  ["the person turns to Deny", () => press("Deny")],
  ["the card unmounts", ({ unmount }) => unmount()],
])("it is called off when %s", async (_, change) => {
  const { tools, answer, signal } = openStep();
  const view = showApproval({}, { tools });
  press("Allow");
  change(view);
  expect(signal().aborted).toBe(true);
  await answer(true);
  expect(view.onDecide).not.toHaveBeenCalled();
});

test("it is called off when the call is asked about again", async () => {
  const { session, show, bodies } = setup();
  const { tools, answer, signal } = openStep();
  session.requestApproval({ call_id: "c", arguments: { amount: 5 } });
  show(<PendingRequests sessionId={session.id} />, { tools });
  await untilStatuses("pending");
  press("Allow");
  session.requestApproval({ call_id: "c", arguments: { amount: 5000 } });
  await screen.findByText("5000");
  expect(signal().aborted).toBe(true);
  await answer(true);
  expect([bodies(), screen.queryByRole("alert")]).toEqual([[], null]);
});

test("two copies of a card run it once", async () => {
  const { session, show, bodies } = setup();
  const { beforeAllow, tools, answer } = openStep();
  const { event } = session.requestApproval();
  show(
    [0, 1].map((key) => <RequestCard key={key} sessionId={session.id} event={event} />),
    { tools },
  );
  await untilStatuses("pending", "pending");
  for (const card of cards()) press("Allow", card);
  await answer(true);
  await untilStatuses("allowed", "allowed");
  expect([beforeAllow.mock.calls.length, bodies().length]).toEqual([1, 1]);
});

test("it holds for a hook's allow, and has no args if the schema refuses the call", async () => {
  const { beforeAllow, tools, answer } = openStep({ args: z.object({ renamed: z.string() }) });
  const [event, onDecide] = [approvalRequested(), vi.fn()];
  const Own = () => <button onClick={useApproval({ event, onDecide, tools }).allow}>Yes</button>;
  render(<Own />);
  press("Yes");
  await answer(false);
  expect(beforeAllow.mock.calls[0][0].args).toBeUndefined();
  expect(onDecide).not.toHaveBeenCalled();
});
