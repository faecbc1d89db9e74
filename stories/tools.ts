import { dateTimeView, defineTool, moneyView, secretView } from "subako-kit";
import * as z from "zod/mini";

export const refundTool = defineTool({
  server: "fn:billing",
  tool: "issue_refund",
  args: z.object({ order_id: z.string(), amount_minor: z.int(), currency: z.string() }),
  title: "Refund an order",
  fields: {
    order_id: { label: "Order" },
    amount_minor: {
      label: "Amount",
      view: moneyView({ currency: { key: "currency" }, scale: (code) => (code === "JPY" ? 0 : 2) }),
    },
    due: { label: "Due", view: dateTimeView({ unit: "seconds" }) },
    api_key: { view: secretView() },
  },
  danger: ({ amount_minor }) => amount_minor > 50_000,
  denyReasons: ["Wrong order", "Needs a manager"],
});

/** The refund that the demo's agent asks for, whose amount is in whole dollars. */
export const ticketRefund = defineTool({
  server: "fn:billing",
  tool: "issue_refund",
  title: "Refund tickets",
  fields: {
    order_id: { label: "Order" },
    amount: { label: "Amount", view: moneyView({ currency: { key: "currency" } }) },
    note: { label: "Message" },
  },
  denyReasons: ["Wrong order", "Needs a manager"],
});
