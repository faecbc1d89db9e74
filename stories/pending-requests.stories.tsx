import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { PendingRequests, RequestCard } from "subako-kit";
import { wordsOf } from "./language.js";
import { AgentButtons, askBooking, askRefund, mock, withClient } from "./live-session.js";

export default {
  title: "Sessions/PendingRequests",
  component: PendingRequests,
  decorators: [withClient],
  loaders: () => ({ session: mock.createSession() }),
  render: ({ readOnly }, { loaded: { session } }) => (
    <div className="stack">
      <AgentButtons session={session} />
      <PendingRequests sessionId={session.id} readOnly={readOnly} />
    </div>
  ),
} satisfies Meta<typeof PendingRequests>;

export const Live: StoryObj = {
  play: async ({ globals, canvas, loaded: { session } }) => {
    askRefund(session);
    askBooking(session);
    await expect(
      await canvas.findByRole("button", { name: wordsOf(globals).submit }),
    ).toBeInTheDocument();
  },
};

export const Reconnecting: StoryObj = {
  beforeEach: ({ loaded: { session } }) =>
    mock.failAlways({ type: "offline", sessionId: session.id }),
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole("status", {}, { timeout: 10_000 })).toBeVisible();
  },
};

export const ConnectionFailed: StoryObj = {
  beforeEach: ({ loaded: { session } }) =>
    mock.failNext({ type: "status", status: 403, sessionId: session.id }),
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole("alert")).toBeVisible();
  },
};

/** A card shows no buttons until the log has been read back to it. */
export const CardStillLoading: StoryObj = {
  loaders: () => {
    const session = mock.createSession();
    mock.failNext({ type: "latency", ms: 5000, sessionId: session.id });
    return { sessionId: session.id, event: askRefund(session) };
  },
  render: (_, { loaded }) => <RequestCard sessionId={loaded.sessionId} event={loaded.event} />,
};

/** Double-click the first Allow, or hold Enter on it: the second approval is not touched. */
export const TwoApprovals: StoryObj = {
  play: async ({ canvas, loaded: { session } }) => {
    for (const order_id of [1042, 1043]) session.requestApproval({ arguments: { order_id } });
    await expect(await canvas.findByText("1043")).toBeInTheDocument();
  },
};

/** The new call takes the old one's place, and Allow dims for half a second. */
export const AskedAgain: StoryObj = {
  play: async ({ globals, canvas, loaded: { session } }) => {
    session.requestApproval({ call_id: "refund", arguments: { amount: 25 } });
    await canvas.findByText("25");
    session.requestApproval({ call_id: "refund", arguments: { amount: 2500 } });
    await expect(await canvas.findByText(wordsOf(globals).changed)).toBeInTheDocument();
  },
};
