// Stands in for `@subako-ai/react`, with its published signatures: both hooks give null at first.
import { useEffect, useState, useSyncExternalStore } from "react";
import type { InputResponse } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";

export interface SessionConnection {
  id: string;
  resolveApproval(callId: string, decision: "allow" | "deny", message?: string): Promise<void>;
  answerInput(callId: string, answer: InputResponse): Promise<void>;
}

export const mock = createMockSubako();
const client = mock.createClient();

async function connect(id: string): Promise<SessionConnection> {
  return {
    id,
    async resolveApproval(callId, decision, message) {
      await client.resolveApproval(
        id,
        callId,
        decision === "deny" ? { decision, message } : { decision },
      );
    },
    async answerInput(callId, answer) {
      await client.resolveInput(id, callId, answer);
    },
  };
}

export function useSession(id: string | null): SessionConnection | null {
  const [session, setSession] = useState<SessionConnection | null>(null);
  useEffect(() => void (id && connect(id).then(setSession)), [id]);
  return session;
}

export function useSessionState(
  session: SessionConnection | null,
): { events: readonly object[] } | null {
  const log = useSyncExternalStore(
    mock.subscribe,
    () => session && mock.getSession(session.id)?.log,
  );
  return log ? { events: log.split("\n").map((line) => JSON.parse(line)) } : null;
}
