import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, screen } from "storybook/test";
import {
  PendingRequests,
  RequestHistory,
  RequestInbox,
  RequestsPopover,
  SubakoKitProvider,
} from "subako-kit";
import { AgentButtons, askBooking, askRefund, mock, withClient } from "./live-session.js";
import { minutesAgo } from "./samples.js";

export default {
  title: "Sessions/Lists",
  component: RequestInbox,
  subcomponents: { PendingRequests, RequestHistory, RequestsPopover, SubakoKitProvider },
  tags: ["autodocs"],
  decorators: [withClient],
} satisfies Meta<typeof RequestInbox>;

export const Inbox: StoryObj = {
  loaders: () => {
    const [refunds, bookings, quiet] = [
      mock.createSession(),
      mock.createSession(),
      mock.createSession(),
    ];
    askBooking(bookings);
    refunds.requestApproval({ created_at: minutesAgo(23.5 * 60) });
    const sessions = [
      { id: bookings.id, label: "Booking 2210" },
      { id: refunds.id, label: "Order 1042" },
      { id: quiet.id, label: "Order 1043" },
      { id: "de1e7ed0-0000-4000-8000-000000000000", label: "Order 998" },
    ];
    return { sessions };
  },
  render: (_, { loaded }) => <RequestInbox sessions={loaded.sessions} />,
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole("alert")).toBeInTheDocument();
  },
};

/** A row for each request, a search, and one open card. */
export const SplitInbox: StoryObj = {
  loaders: () => ({
    sessions: [askRefund, askBooking, askRefund, askRefund].map((ask, at) => {
      const session = mock.createSession();
      ask(session);
      return { id: session.id, label: `Ticket ${4101 + at}` };
    }),
  }),
  render: (_, { loaded }) => <RequestInbox layout="split" sessions={loaded.sessions} />,
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByText("Ticket 4101"));
    await expect(await canvas.findByRole("heading", { name: "Ticket 4101" })).toBeInTheDocument();
  },
};

export const EmptyInbox: StoryObj = { render: () => <RequestInbox sessions={[]} /> };

export const History: StoryObj = {
  loaders: () => {
    const session = mock.createSession();
    for (let day = 0; day < 6; day++) {
      session.resolveApproval(askRefund(session).call_id, { decision: "allow" });
      session.resolveApproval(askRefund(session).call_id, {
        decision: "deny",
        message: "Needs a manager.",
      });
      session.timeOut(askBooking(session).call_id);
      askRefund(session);
      session.endRun("cancelled");
    }
    return { session };
  },
  render: (_, { loaded }) => <RequestHistory sessionId={loaded.session.id} pageSize={5} />,
  play: async ({ canvas }) => {
    await expect(await canvas.findAllByRole("group", { name: /./ })).toHaveLength(5);
  },
};

export const Popover: StoryObj = {
  loaders: () => {
    const session = mock.createSession();
    session.requestApproval();
    return { session };
  },
  render: (_, { loaded: { session } }) => (
    <div className="stack" style={{ minBlockSize: "28rem" }}>
      <AgentButtons session={session} />
      <RequestsPopover sessionId={session.id} align="start" />
    </div>
  ),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole("button", { name: /1/ }));
    await expect(await screen.findByRole("dialog")).toBeInTheDocument();
  },
};
