import { render, screen } from "@testing-library/react";
import { RequestCard } from "subako-kit";
import { approvalRequested } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { button } from "../support/queries.js";
import { showApproval } from "../support/render-card.js";

describe("limits", () => {
  const nested = (levels) => `{"a":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
  const sized = (bytes) => `{"a":"${"x".repeat(bytes - 8)}"}`;

  test.each([
    ["16 MB", () => sized(2 ** 24 + 1), /over 16 MB/],
    ["16 MB of Japanese", () => `{"a":"${"返".repeat(5_600_000)}"}`, /over 16 MB/],
    ["200 levels", () => nested(201), /over 200 levels/],
    ["100,000 levels", () => nested(100_000), /over 200 levels/],
  ])("past %s the card says why, Allow is off and Deny works", (_, text, why) => {
    const { onDecide } = showApproval(text());
    expect(screen.getByText(why)).toBeVisible();
    expect(button("Allow")).toHaveAttribute("aria-disabled", "true");
    press("Allow");
    press("Deny");
    press("Deny request");
    expect(onDecide.mock.calls.map(([decision]) => decision)).toEqual([{ decision: "deny" }]);
  });

  test.each([() => sized(2 ** 24), () => nested(200)])(
    "at the limit it can be allowed (%#)",
    (text) => {
      const { onDecide } = showApproval(text());
      press("Allow");
      expect(onDecide).toHaveBeenCalledOnce();
    },
  );

  test.each([
    null,
    { type: "approval_requested", call_id: "c", tool: 7 },
    { ...approvalRequested(), arguments_text: '{"cut":' },
    { ...approvalRequested(), arguments_text: undefined, arguments: { big: 1n } },
  ])("a malformed event gets a card that says so, and cannot be allowed (%#)", (event) => {
    const onDecide = vi.fn();
    render(<RequestCard event={event} onDecide={onDecide} />);
    expect(screen.getByText(/cannot be read/)).toBeVisible();
    press("Allow");
    expect(onDecide).not.toHaveBeenCalled();
  });
});
