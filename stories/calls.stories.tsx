import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { ApprovalCard, defineTool, diffView, moneyView } from "subako-kit";
import { approvalRequested } from "subako-kit/mock";
import { wordsOf } from "./language.js";
import { minutesAgo, onDecide } from "./samples.js";
import { refundTool } from "./tools.js";

const meta = {
  title: "Calls",
  component: ApprovalCard,
  args: { onDecide: fn(onDecide) },
} satisfies Meta<typeof ApprovalCard>;
export default meta;
type Story = StoryObj<typeof ApprovalCard>;

function call(server: string, tool: string, args: Record<string, unknown> | string) {
  return { event: approvalRequested({ server, tool, arguments: args, created_at: minutesAgo(5) }) };
}
const times = <T,>(length: number, make: (at: number) => T) =>
  Array.from({ length }, (_, at) => make(at));

const refund = {
  order_id: "ord_1042",
  amount_minor: 64_050,
  currency: "EUR",
  due: 1_893_456_000,
  api_key: "example-key-0000",
  notify: ["anna@example.com", "ops@example.com"],
};

/** Labels and views from `defineTool` add to the real keys and values. */
export const DescribedTool: Story = {
  args: { ...call("fn:billing", "issue_refund", refund), tools: [refundTool] },
};

/** A field was renamed, so the schema refuses the call. The views go, and the secret stays masked. */
export const UnexpectedArguments: Story = {
  args: {
    ...call("fn:billing", "issue_refund", { ...refund, amount_minor: undefined, amount: 640.5 }),
    tools: [refundTool],
  },
};

/** Allow stays busy while the app's own step is open. */
export const BeforeAllow: Story = {
  args: {
    ...DescribedTool.args,
    tools: [{ ...refundTool, beforeAllow: () => window.confirm("Refund this order?") }],
  },
};

export const MoneyInATable: Story = {
  args: {
    ...call(
      "fn:billing",
      "create_invoice",
      '{"currency":"USD","items":[{"name":"Design","price":640.505},{"name":"Hosting","price":"12.50"},{"name":"Credit","price":-5},{"name":"Licence","price":1e3},{"name":"Support","price":null}]}',
    ),
    tools: [
      defineTool({
        server: "fn:billing",
        tool: "*",
        fields: {
          "items.*.price": { label: "Price", view: moneyView({ currency: { path: "currency" } }) },
        },
      }),
    ],
  },
};

/** The row that is unlike the others, and the key after the table, are in view. */
export const OddRow: Story = {
  args: call("mcp:crm", "bulk_update", {
    records: times(200, (at) => ({
      id: 9000 + at,
      email: `user${at}@example.com`,
      credit: at === 137 ? 9000 : 10,
    })),
    dry_run: false,
  }),
};

export const RaggedRecords: Story = {
  args: call("mcp:crm", "import_contacts", {
    contacts: [
      { name: "Anna", phone: null, address: { city: "Berlin" } },
      { name: "Ben", address: { city: "Leeds" } },
      { name: "Chie", phone: "03-1234", address: { city: "東京" }, admin: true },
    ],
  }),
};

export const Sheet: Story = {
  args: call("mcp:sheets", "update_cells", {
    range: "A1:C4",
    values: [
      ["Payee", "Amount", "Currency"],
      ["Print shop", 120.5, "EUR"],
      ["Caterer", 12_000, "EUR"],
      ["Florist", null, "EUR"],
    ],
  }),
};

const limits = times(32, (at) => `export const limit${at} = ${at * 10};`).join("\n");
export const TextDiff: Story = {
  args: call("sandbox:build", "edit_file", {
    path: "config/limits.ts",
    old_string: limits,
    new_string: limits.replace("= 150;", "= 1500;"),
  }),
};

export const SmallEdits: Story = {
  args: call("mcp:files", "edit_file", {
    path: "README.md",
    edits: [
      { oldText: "Open on weekdays.", newText: "Open on weekdays and Saturdays." },
      { oldText: "a\tb", newText: "a b " },
      { oldText: "The end.", newText: "The end.\n" },
      { oldText: "Unchanged", newText: "Unchanged" },
    ],
    dryRun: false,
  }),
};

export const DiffView: Story = {
  args: {
    ...call("mcp:wiki", "save_page", {
      current_body: "Refunds take 5 days.",
      body: "Refunds take 50 days.",
    }),
    tools: [
      {
        server: "mcp:wiki",
        tool: "save_page",
        fields: { body: { view: diffView({ from: "current_body" }) } },
      },
    ],
  },
};

const customer = { name: "Anna Berg", tier: "silver", credit_limit: 500, city: "Berlin" };
export const RecordDiff: Story = {
  args: call("mcp:crm", "update_record", {
    id: "cus_88213",
    before: customer,
    after: { ...customer, tier: "gold", credit_limit: 5000, vip: true },
  }),
};

export const Paths: Story = {
  args: call("mcp:wiki", "append_blocks", {
    blocks: [
      { kind: "heading", heading: { runs: [{ text: "Next steps" }] } },
      { kind: "paragraph", paragraph: { runs: [{ text: "Call Anna." }] } },
    ],
  }),
};

export const JsonInAString: Story = {
  name: "JSON in a string",
  args: call("mcp:http", "post", {
    url: "https://example.com/hooks/orders",
    body: String.raw`{"note": "\u8fd4\u91d1\n\u6e08\u307f", "ids": [9007199254740993]}`,
  }),
};

const invitation = call("mcp:mail", "send_email", {
  to: times(70, (at) => `guest${at}@example.com`),
  body: times(900, (at) => `Line ${at + 1} of the invitation.`).join("\n"),
  bcc: "eve@example.com",
});

/** Each large value folds by itself, so the last key is in view. */
export const LargeValues: Story = { args: invitation };

export const Find: Story = {
  args: invitation,
  play: async ({ globals, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).find }));
    await userEvent.keyboard("guest40");
    await expect(await canvas.findByText("guest40")).toBeVisible();
  },
};

const tabs = "\t".repeat(2200);
export const CommandAfterTabs: Story = {
  args: call("sandbox:build", "bash", { command: `ls${tabs}; rm -rf ~${tabs}` }),
};

/** Numbers stay in the order that they are stored in, whichever way the words beside them go. */
export const RightToLeft: Story = {
  args: call("mcp:db", "run_sql", {
    sql: "INSERT INTO payouts VALUES ('דנה', 100, 250);",
    payee: ["דן", 100, 9000],
    note: "שלום דנה, ההחזר של 250 ש״ח נשלח אל dana@example.com.",
    letter: "مرحبا، رقم الطلب ١٢٣ (PDF مرفق).\nRegards, Support",
  }),
};

export const Disguises: Story = {
  args: call("sandbox:build", "read_file\n", {
    url: "https://p\u0430ypal.com/login",
    command: "echo hi\u00A0# ; rm -rf ~",
    pile: `a${"\u0301".repeat(16)}b${"\u0308".repeat(16)}`,
    french: "Merci\u202F! Total\u00A0: 5\u00A0€",
    russian: "Отправь PDF на почту, 5µm",
  }),
};
