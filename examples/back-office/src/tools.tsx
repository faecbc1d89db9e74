import { dateTimeView, defineTool, diffView, moneyView, secretView } from "subako-kit";
import * as z from "zod/mini";

const amount = { label: "Amount", view: moneyView({ currency: { key: "currency" }, scale: 2 }) };
const money = (cents: number, currency: string) =>
  (cents / 100).toLocaleString("en", { style: "currency", currency });

export const tools = [
  defineTool({ server: "*", tool: "*", fields: { api_key: { view: secretView() } } }),
  defineTool({
    server: "fn:billing",
    tool: "issue_refund",
    args: z.object({
      order_id: z.string(),
      amount_minor: z.int(),
      currency: z.literal(["EUR", "USD"]),
    }),
    title: "Refund an order",
    summary: ({ amount_minor, currency, order_id }) =>
      `${money(amount_minor, currency)} for ${order_id}`,
    fields: { amount_minor: amount, order_id: { label: "Order" } },
    denyReasons: ["Wrong order", "Outside the return window", "Needs a manager"],
    danger: ({ amount_minor }) => amount_minor > 50_000,
  }),
  defineTool({
    server: "mcp:mail",
    tool: "send_email",
    args: z.object({ to: z.string(), subject: z.string() }),
    title: "Send an email",
    summary: ({ to, subject }) => `“${subject}” to ${to}`,
    fields: { send_at: { label: "Send at", view: dateTimeView() } },
    denyReasons: ["Wrong recipient", "Soften the tone"],
  }),
  defineTool({
    server: "mcp:crm",
    tool: "grant_credit",
    title: "Grant store credit",
    fields: {
      "accounts.*.credit": { label: "Credit", view: moneyView({ currency: { path: "currency" } }) },
    },
  }),
  defineTool({
    server: "mcp:help",
    tool: "edit_article",
    args: z.object({ slug: z.string() }),
    title: "Edit a help article",
    summary: ({ slug }) => `/help/${slug}`,
    fields: { body: { view: diffView({ from: "current_body" }) } },
  }),
];
