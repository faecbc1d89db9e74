import { render } from "@testing-library/react";
import { useApproval } from "subako-kit";
import { approvalRequested } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { button } from "../support/queries.js";
import { decisions, showApproval } from "../support/render-card.js";
import { advanceTimers } from "../support/timers.js";

test("a scripted press needs no sleep, though Allow looks disabled at first", async () => {
  vi.useFakeTimers();
  showApproval({});
  expect(button("Allow")).toHaveAttribute("aria-disabled", "true");
  await advanceTimers(500);
  expect(button("Allow")).not.toHaveAttribute("aria-disabled");

  const { onDecide, container } = showApproval({});
  press("Allow", container);
  expect(decisions(onDecide)).toEqual([{ decision: "allow" }]);
});

test("the hook guards a custom UI that uses none of the kit's props", async () => {
  const onDecide = vi.fn();
  const event = approvalRequested();
  function Bare() {
    const { allow } = useApproval({ event, onDecide });
    return (
      <button onClick={() => allow({ isTrusted: true, timeStamp: performance.now() })}>Yes</button>
    );
  }
  vi.useFakeTimers();
  render(<Bare />);
  await advanceTimers(499);
  press("Yes");
  expect(onDecide).not.toHaveBeenCalled();
  await advanceTimers(1);
  press("Yes");
  expect(onDecide).toHaveBeenCalledOnce();
});
