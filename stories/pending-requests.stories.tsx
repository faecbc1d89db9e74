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

/**
 * While another request waits, a card that settles keeps its height, and a failure takes no room.
 * Go down the list as fast as you like: nothing moves until you pause for five seconds.
 */
export const HoldingStill: StoryObj = {
  play: async ({ globals, canvas, userEvent, loaded: { session } }) => {
    const { allow, allowed } = wordsOf(globals);
    for (const order_id of [1042, 1043, 1044]) session.requestApproval({ arguments: { order_id } });
    const allowNext = async () => {
      const [button] = await canvas.findAllByRole("button", { name: allow });
      if (button) await userEvent.click(button);
    };
    await allowNext();
    await canvas.findByText(allowed);
    const body = JSON.stringify({ error: { code: "forbidden", message: "This needs a manager." } });
    mock.failNext({ type: "status", status: 403, body, route: "settle", sessionId: session.id });
    await allowNext();
    await expect(await canvas.findByRole("alert")).toBeVisible();
  },
};

/** The button that was pressed is busy, at the same width. */
export const Sending: StoryObj = {
  play: async ({ globals, canvas, userEvent, loaded: { session } }) => {
    askRefund(session);
    const allow = await canvas.findByRole("button", { name: wordsOf(globals).allow });
    mock.failNext({ type: "latency", ms: 6000, route: "settle", sessionId: session.id });
    await userEvent.click(allow);
    await expect(allow).toHaveAttribute("aria-busy", "true");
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
