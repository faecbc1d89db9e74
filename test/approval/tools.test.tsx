import { screen } from "@testing-library/react";
import { describe, expect, test } from "vitest";
import { press } from "../support/actions.js";
import { expectErrorLogs } from "../support/console.js";
import { button, cards, rows } from "../support/queries.js";
import { refundTool, showApproval } from "../support/render-card.js";

describe("tools", () => {
  test("a title and a summary go above the real call", () => {
    showApproval(
      { id: 7 },
      {
        tools: refundTool({
          title: "Refund",
          summary: ({ id }) => `Order ${id}\u200B`,
          danger: true,
        }),
      },
    );
    expect(cards()[0]).toHaveTextContent(
      /High riskRefundissue_refund fn:billingOrder 7U\+200BArguments.*id 7/,
    );
    expect(button("Allow")).toHaveAttribute("data-variant", "danger");
  });

  test("a tool of the same name on another server gets none of it", () => {
    showApproval({}, { tools: refundTool({ server: "mcp:other", title: "Refund" }) });
    expect(screen.queryByText("Refund")).toBeNull();
  });

  const Broken = () => {
    throw new Error("broken");
  };
  test.each([Broken, () => <Broken />, (args) => args])(
    "a summary that throws is dropped (%#)",
    (summary) => {
      expectErrorLogs();
      const { onDecide } = showApproval({ id: 7 }, { tools: refundTool({ summary }) });
      expect(rows()).toEqual([["id", "7"]]);
      press("Allow");
      expect(onDecide).toHaveBeenCalledOnce();
    },
  );
});
