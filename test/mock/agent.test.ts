// @vitest-environment node
import { requestsFrom, textOf } from "subako-kit/client";
import { createMockSubako } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import recorded from "../fixtures/support-session.jsonl?raw";
import { setupMock, typesIn } from "../support/mock-http.js";

describe("a scripted agent", () => {
  test("stops when its run is cancelled, and the next message starts it afresh", async () => {
    const { session } = setupMock({
      agent: async ({ text, say, askApproval }) => {
        await askApproval({ call_id: text });
        say("Done.");
      },
    });
    session.sendMessage("first");
    session.sendMessage("ignored");
    session.endRun("cancelled");
    session.sendMessage("second");
    session.resolveApproval("second", { decision: "allow" });
    await vi.waitFor(() => expect(typesIn(session).at(-1)).toBe("run_completed"));
    expect(requestsFrom(session.events).map(({ status }) => status)).toEqual(["voided", "allowed"]);
    expect(
      session.events.filter(
        ({ message }) => message?.role === "assistant" && textOf(message.content[0]),
      ),
    ).toHaveLength(1);
  });

  test("takes over a recorded run once nothing waits", () => {
    const agent = vi.fn();
    const session = createMockSubako({ agent }).createSession({ log: recorded });
    session.sendMessage("Too soon");
    for (const callId of ["call_04", "call_05"]) session.timeOut(callId);
    session.sendMessage("Now");
    expect(agent.mock.calls).toMatchObject([[{ text: "Now" }]]);
  });

  test("fails its run if it throws", async () => {
    const { session } = setupMock({ agent: () => Promise.reject(new Error("Oops")) });
    session.sendMessage("Hello");
    await vi.waitFor(() =>
      expect(session.events.at(-1)).toMatchObject({ type: "run_failed", error: "Error: Oops" }),
    );
  });
});
