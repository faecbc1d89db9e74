import type { ApprovalResolved, InputResolved } from "../protocol/events.js";
import type { InputFields } from "./builders.js";
import type { Asked, MockApproval, MockSession } from "./session.js";

/** What a scripted agent receives for one run. Its functions throw after the run has ended. */
export interface AgentRun {
  /** The user's message that started the run. */
  text: string;
  /** The session that the run is in. */
  session: MockSession;
  /** Aborts when the run ends. */
  signal: AbortSignal;
  /** Adds an assistant's message. */
  say: (text: string) => void;
  /** Asks for an approval, and waits for the decision or the timeout. */
  askApproval: (approval: MockApproval) => Promise<ApprovalResolved>;
  /** Requests a form, and waits for the response or the timeout. */
  askInput: (form: InputFields) => Promise<InputResolved>;
}

/**
 * A scripted agent. A user's message starts it. The run completes when it returns, and fails if it
 * throws.
 */
export type MockAgent = (run: AgentRun) => void | Promise<void>;

export async function runAgent(
  agent: MockAgent,
  session: MockSession,
  text: string,
  signal: AbortSignal,
) {
  const waitUntilSettled = async (request: () => Pick<Asked<never>, "settled">) => {
    signal.throwIfAborted();
    const settledBy = await request().settled;
    signal.throwIfAborted();
    return settledBy;
  };
  const supersededError = () => new Error("The call was asked about again before it was answered.");

  try {
    await agent({
      text,
      session,
      signal,
      say: (message) => {
        signal.throwIfAborted();
        session.say(message);
      },
      askApproval: async (approval) => {
        const settledBy = await waitUntilSettled(() => session.requestApproval(approval));
        if (settledBy.type !== "approval_resolved") throw supersededError();
        return settledBy;
      },
      askInput: async (form) => {
        const settledBy = await waitUntilSettled(() => session.requestInput(form));
        if (settledBy.type !== "input_resolved") throw supersededError();
        return settledBy;
      },
    });
    if (!signal.aborted) session.endRun("completed");
  } catch (error) {
    if (!signal.aborted) session.endRun("failed", String(error));
  }
}
