import { render, screen } from "@testing-library/react";
import { createClient, parseEvent, PendingRequests, RequestCard } from "subako-kit";
import { approvalRequested } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { button } from "../support/queries.js";
import { setup } from "../support/setup.js";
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

  test.each(["event", "page"])(
    "arguments past 16 MB in a whole %s are refused before they are parsed",
    async (source) => {
      const { session, show } = setup();
      const text = `{"a":[${"{},".repeat(5_700_000)}{}]}`;
      const eventText = `{"seq":1,"type":"approval_requested","arguments":${text},"call_id":"c","server":"s","tool":"t"}`;
      const page = new Response(`{"items":[${eventText}],"next_cursor":null}`);
      const client = createClient({
        baseUrl: "http://localhost",
        maxStreams: 0,
        fetch: async () => page.clone(),
      });
      const parse = vi.spyOn(JSON, "parse");
      show(
        source === "page" ? (
          <PendingRequests sessionId={session.id} />
        ) : (
          <RequestCard event={parseEvent(eventText)} />
        ),
        { client },
      );
      expect(await screen.findByText(/over 16 MB/, {}, { timeout: 20_000 })).toBeVisible();
      expect(Math.max(...parse.mock.calls.map(([parsed]) => parsed.length))).toBeLessThan(1000);
      parse.mockRestore();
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
