// What the examples in the docs take for granted.
declare const client: import("subako-kit").SubakoClient;
declare const sessionId: string;
declare const approvalEvent: import("subako-kit").ApprovalRequested;
declare const inputEvent: import("subako-kit").InputRequested;
declare const endingEvent: import("subako-kit").EndingEvent | undefined;

// The part of Subako's own React package that the docs use.
declare module "@subako-ai/react" {
  interface Session {
    resolveApproval(callId: string, decision: "allow" | "deny", message?: string): Promise<void>;
    answerInput(callId: string, response: import("subako-kit").InputResponse): Promise<void>;
  }
  export function useSession(id: string): Session | null;
  export function useSessionState(session: Session | null): { events: readonly object[] };
}
