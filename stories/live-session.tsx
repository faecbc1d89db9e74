import type { Decorator } from "@storybook/react-vite";
import { SubakoKitProvider } from "subako-kit";
import { createMockSubako, type MockSession } from "subako-kit/mock";
import { localeOf } from "./language.js";
import { booking, refund } from "./samples.js";

export const mock = createMockSubako();
const client = mock.createClient({ pollIntervalMs: 500, maxStreams: 10 });

export const withClient: Decorator = (Story, { globals }) => (
  <SubakoKitProvider client={client} locale={localeOf(globals)}>
    <Story />
  </SubakoKitProvider>
);

export function askRefund(session: MockSession) {
  return session.requestApproval({ arguments: refund.arguments_text }).event;
}

export function askBooking(session: MockSession) {
  return session.requestInput({ questions: booking.request.questions.slice(0, 1) }).event;
}

/** Buttons that play the agent. */
export function AgentButtons({ session }: { session: MockSession }) {
  return (
    <div className="row">
      <button className="host-button" onClick={() => askRefund(session)}>
        Ask for an approval
      </button>
      <button className="host-button" onClick={() => askBooking(session)}>
        Ask a question
      </button>
      <button className="host-button" onClick={() => session.endRun("cancelled")}>
        Cancel the run
      </button>
    </div>
  );
}
