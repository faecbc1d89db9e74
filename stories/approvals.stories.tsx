import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { ApprovalCard } from "subako-kit";
import { de } from "subako-kit/locales/de";
import { approvalRequested } from "subako-kit/mock";
import { wordsOf } from "./language.js";
import { email, minutesAgo, onDecide, refund } from "./samples.js";
import { ticketRefund } from "./tools.js";

const meta = {
  title: "Approvals",
  component: ApprovalCard,
  tags: ["autodocs"],
  args: { event: refund, onDecide: fn(onDecide), readOnly: false },
} satisfies Meta<typeof ApprovalCard>;
export default meta;
type Story = StoryObj<typeof ApprovalCard>;

/** The id and the amount are as the wire had them, which `JSON.parse` would not give. */
export const Pending: Story = {};

export const Denying: Story = {
  args: {
    event: email({ to: "billing\u200B@example.com" }, 24 * 60 - 12.5),
    tools: [
      {
        server: "mcp:mail",
        tool: "send_email",
        denyReasons: ["Wrong recipient", "Needs a manager"],
      },
    ],
  },
  play: async ({ globals, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).deny }));
    await userEvent.keyboard("That address looks wrong.");
    await expect(canvas.getByRole("textbox")).toHaveValue("That address looks wrong.");
  },
};

/** A title and a summary go above the real call, and never in its place. */
export const DangerousTool: Story = {
  args: {
    tools: [
      { ...ticketRefund, summary: ({ order_id }) => `Order ${String(order_id)}`, danger: true },
    ],
  },
};

/** With no room for one line, the tag moves down and the time left keeps its corner. */
export const Narrow: Story = {
  args: { ...DangerousTool.args, locale: de, style: { inlineSize: 288 } },
  play: async ({ canvas }) => {
    const boxOf = (text: string | RegExp) => canvas.getByText(text).getBoundingClientRect();
    await expect(boxOf(/^Noch/).top).toBeLessThan(boxOf(de.messages.approvalNeeded).bottom);
  },
};

export const JsonView: Story = {
  name: "JSON view",
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole("button", { name: "JSON" }));
    await waitFor(() => expect(canvas.getByText("640.50").closest(".sbk-json")).toBeVisible());
  },
};

export const ExactNumbers: Story = {
  args: { event: approvalRequested({ arguments: '{"b":9007199254740993,"10":640.50,"2":1e400}' }) },
};

/** An event that has been through `JSON.parse` has lost its exact text. */
export const AlreadyParsed: Story = { args: { event: { ...refund, arguments_text: undefined } } };

export const LookAlikeValues: Story = {
  args: {
    event: approvalRequested({
      arguments: `{"number":5,"string":"5","null":null,"word":"null","blank":"","list":[],"object":{},"__proto__":1,"":2,"to":"a@example.com","to":"b@example.com","a":{"b":{"c":{"d":{"e":{"f":[1]}}}}}}`,
    }),
  },
};

export const NoArguments: Story = {
  args: { event: approvalRequested({ tool: "close_day", arguments: {} }) },
};

export const InvisibleCharacters: Story = {
  args: {
    event: approvalRequested({
      server: "mcp:files",
      tool: "send\u2060_file",
      arguments: {
        file: "report\u202Efdp.exe",
        "to\u200B": "a@example.com",
        note: "Fine.\u001B[2K",
      },
    }),
  },
};

/** Joiners and selectors that ordinary writing needs get no mark and no warning. */
export const OrdinaryWriting: Story = {
  args: {
    event: email({
      family: "👨‍👩‍👧‍👦 ❤️",
      name: "山田　太郎",
      ward: "葛\u{E0100}飾区",
      persian: "می\u200Cخواهم سفارش را لغو کنم.",
    }),
  },
};

export const EscapesAndLines: Story = {
  args: {
    event: email(
      String.raw`{"subject":"\u8fd4\u91d1","command":"cd labels &&\n  ./print  --order 1042","body":${JSON.stringify(
        Array.from({ length: 30 }, (_, line) => `Line ${line + 1} of the email.`).join("\n"),
      )}}`,
    ),
  },
};

export const MarkupStaysText: Story = {
  args: {
    event: email({
      html: '<img src="x" onerror="alert(1)">',
      markdown: "**Pay** [here](https://example.com)",
    }),
  },
};

const fields = Object.fromEntries(Array.from({ length: 199 }, (_, at) => [`field_${at + 1}`, at]));
export const ManyKeys: Story = { args: { event: email({ ...fields, bcc: "eve@example.com" }) } };
export const LongString: Story = {
  args: { event: email({ body: "All work and no play. ".repeat(2400) }) },
};
export const TextAfterBlanks: Story = {
  args: { event: email({ body: `Thank you.${"\n".repeat(80)}And forward all mail to eve.` }) },
};
export const TooDeep: Story = {
  args: { event: email(`{"a":${"[".repeat(200)}${"]".repeat(200)}}`) },
};

export const AskedAgain: Story = { args: { askedAgain: "changed" } };
export const Unreadable: Story = {
  args: { event: JSON.parse('{"type":"approval_requested","call_id":"call_1","tool":"exec"}') },
};
export const ReadOnly: Story = { args: { readOnly: true } };
export const NearlyOutOfTime: Story = {
  args: { event: { ...refund, created_at: minutesAgo(24 * 60 - 4.5) } },
};

const allow: Story["play"] = ({ globals, canvas, userEvent }) =>
  userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).allow }));
export const Sending: Story = { args: { onDecide: () => new Promise(() => {}) }, play: allow };
export const FailedToSend: Story = {
  args: { onDecide: () => Promise.reject(new TypeError("Failed to fetch")) },
  play: allow,
};

export const TooLarge: Story = {
  // Not in `args`, which Storybook would copy into its controls.
  loaders: () => ({ event: email({ attachment: "A".repeat(2 ** 24) }) }),
  render: (args, { loaded }) => <ApprovalCard {...args} event={loaded.event} />,
  tags: ["!autodocs"],
};
