import type { ApprovalResolved, InputResolved } from "../protocol/events.js";
import type { InputFields } from "./builders.js";
import type { Asked, MockApproval, MockSession } from "./session.js";

/** What a scripted agent has for one run. Once the run has ended, each of its functions throws. */
export interface AgentRun {
  /** The user's message that started the run. */
  text: string;
  session: MockSession;
  /** Aborts when the run ends. */
  signal: AbortSignal;
  /** Adds an assistant's message. */
  say: (text: string) => void;
  /** Asks for an approval, and waits for the decision or the timeout. */
  askApproval: (approval: MockApproval) => Promise<ApprovalResolved>;
  /** Puts a form, and waits for the response or the timeout. */
  askInput: (form: InputFields) => Promise<InputResolved>;
}

/** Starts on a user's message. The run completes when it returns, and fails if it throws. */
export type MockAgent = (run: AgentRun) => void | Promise<void>;

export async function runAgent(
  agent: MockAgent,
  session: MockSession,
  text: string,
  signal: AbortSignal,
) {
  const endingOf = async (ask: () => Pick<Asked<never>, "settled">) => {
    signal.throwIfAborted();
    const ending = await ask().settled;
    signal.throwIfAborted();
    return ending;
  };
  const replaced = () => new Error("The call was asked about again before it was answered.");

  try {
    await agent({
      text,
      session,
      signal,
      say: (words) => {
        signal.throwIfAborted();
        session.say(words);
      },
      askApproval: async (approval) => {
        const ending = await endingOf(() => session.requestApproval(approval));
        if (ending.type !== "approval_resolved") throw replaced();
        return ending;
      },
      askInput: async (form) => {
        const ending = await endingOf(() => session.requestInput(form));
        if (ending.type !== "input_resolved") throw replaced();
        return ending;
      },
    });
    if (!signal.aborted) session.endRun("completed");
  } catch (error) {
    if (!signal.aborted) session.endRun("failed", String(error));
  }
}
