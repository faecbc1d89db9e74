import { screen } from "@testing-library/react";
import { defineTool, moneyView, secretView } from "subako-kit";
import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { press } from "../../support/actions.js";
import { expectErrorLogs } from "../../support/console.js";
import { button, cards, rows } from "../../support/queries.js";
import { refundTool, showApproval } from "../../support/render-card.js";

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

describe("defineTool", () => {
  const refund = defineTool({
    server: "fn:billing",
    tool: "issue_refund",
    args: z.object({
      amount: z.pipe(
        z.number(),
        z.transform((n) => n * 100),
      ),
      note: z._default(z.string(), "none"),
    }),
    summary: (args) => JSON.stringify(args),
    fields: { amount: { label: "Amount", view: moneyView({ currency: "EUR" }) } },
    danger: ({ amount }) => amount > 500,
  });
  const isDangerous = () => screen.queryByText("High risk") !== null;

  test.each([
    [5, false],
    [501, true],
  ])("danger is asked for each call, and the schema transforms nothing (%d)", (amount, danger) => {
    showApproval({ amount }, { tools: [refund] });
    expect(screen.getByText(`{"amount":${amount}}`)).toBeVisible();
    expect(isDangerous()).toBe(danger);
  });

  test.each([
    ["refuses", refund, { amount: "5" }],
    [
      "would have to be awaited",
      { ...refund, args: z.any().check(z.refine(async () => true)) },
      { amount: 5 },
    ],
  ])(
    "if the schema %s, the card says so, drops the summary and the views, and is dangerous",
    (_, tool, args) => {
      showApproval(args, { tools: [tool] });
      expect(screen.getByText(/not what this app expects/)).toBeVisible();
      expect(cards()[0]).not.toHaveTextContent(/€|\{/);
      expect(isDangerous()).toBe(true);
    },
  );

  test("a call that can be read in two ways is dangerous", () => {
    showApproval('{"amount":5000,"amount":5}', { tools: [refund] });
    expect(isDangerous()).toBe(true);
  });

  test("an exact definition is merged over one for any tool, field by field", () => {
    const fields = { key: { view: secretView() } };
    const any = { server: "fn:billing", tool: "*", title: "Billing", danger: true, fields };
    const exact = refundTool({
      title: undefined,
      danger: false,
      fields: { key: { label: "Key" } },
    });
    showApproval({ key: "hunter2" }, { tools: [...exact, any] });
    expect(screen.getByText("Billing")).toBeVisible();
    expect(rows()).toEqual([["Key", "••••••••Revealkey"]]);
    expect(isDangerous()).toBe(false);
  });
});
