import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { expect } from "storybook/test";
import { RequestCard, submittedBody, type Outcome, type RequestCardProps } from "subako-kit";
import { approvalResolved, inputResolved, runEnded, toolResult } from "subako-kit/mock";
import { wordsOf } from "./language.js";
import { booking, email, minutesAgo, refund } from "./samples.js";

const meta = {
  title: "Receipts",
  component: RequestCard,
  tags: ["autodocs"],
  args: { event: refund },
} satisfies Meta<typeof RequestCard>;
export default meta;
type Story = StoryObj<typeof meta>;

const created_at = minutesAgo(2);
const daysAgo = (days: number) => minutesAgo(days * 24 * 60);
const outcomes: Outcome[] = [
  { type: "answered", data: { value: ["Tue"] } },
  { type: "skipped" },
  { type: "unsupported" },
  { type: "answered", data: { value: false } },
];
const answers = submittedBody(
  booking.request.questions,
  (_, at) => outcomes[at] ?? { type: "skipped" },
);
const allowed = approvalResolved({ created_at });
const failure = toolResult({ is_error: true, text: "This order has already been refunded." });

const ENDINGS: RequestCardProps[] = [
  { event: refund, settledBy: allowed, result: toolResult() },
  { event: refund, settledBy: allowed, result: failure },
  {
    event: email({ to: "billing@example.com" }),
    settledBy: approvalResolved({
      created_at,
      decision: "deny",
      deny_message: "That address looks wrong.",
    }),
  },
  { event: booking, settledBy: inputResolved({ created_at, resolution: answers }) },
  {
    event: booking,
    settledBy: inputResolved({
      created_at,
      resolution: { type: "declined", data: { message: "Not now." } },
    }),
  },
  {
    event: refund,
    settledBy: approvalResolved({
      created_at: daysAgo(1),
      decision: "deny",
      deny_message: "approval timed out",
    }),
  },
  { event: booking, settledBy: runEnded({ created_at: daysAgo(3) }) },
  { event: refund, settledBy: { ...refund, created_at: daysAgo(30) } },
  { event: refund, status: "closed" },
];

export const EveryEnding: Story = {
  render: () => (
    <div className="stack">
      {ENDINGS.map((props, index) => (
        <RequestCard key={index} {...props} />
      ))}
    </div>
  ),
};

/** "Allowed" never implies that the call worked. */
export const FailedCallOpened: Story = {
  args: { settledBy: allowed, result: failure },
  play: async ({ globals, canvas, userEvent }) => {
    await userEvent.click(canvas.getByText(wordsOf(globals).allowed));
    await expect(await canvas.findByText("This order has already been refunded.")).toBeVisible();
  },
};

/** The callback took the answer and returned no event, so the card claims nothing more. */
export const Sent: Story = {
  args: { onDecide: () => {} },
  play: ({ globals, canvas, userEvent }) =>
    userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).allow })),
};

export const ColleagueWasFirst: Story = {
  args: {
    onDecide: () =>
      approvalResolved({ created_at, decision: "deny", deny_message: "Needs a manager." }),
  },
  play: Sent.play,
};

function EndsWhileTyping() {
  const [typed, setTyped] = useState(0);
  const settledBy = typed >= 15 ? runEnded({ created_at }) : undefined;
  return (
    <RequestCard
      event={booking}
      settledBy={settledBy}
      onRespond={() => {}}
      onInput={() => setTyped(typed + 1)}
    />
  );
}

/** The run is cancelled at the fifteenth keystroke. */
export const EndedWhileTyping: Story = {
  render: () => <EndsWhileTyping />,
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole("textbox"), "Window table, 4");
    await expect(await canvas.findByText("Window table, 4")).toBeVisible();
  },
};
