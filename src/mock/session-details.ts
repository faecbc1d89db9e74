// What Subako says about a session, beside its log.
import { UUID } from "../server/routes.js";
import type { Credential } from "./credentials.js";
import type { SessionStore } from "./session-store.js";

export const AGENT_ID = "00000000-0000-4000-8000-000000000001";
export const AGENT_VERSION_ID = "00000000-0000-4000-8000-000000000002";
export const WORKSPACE_ID = "00000000-0000-4000-8000-000000000003";
const CREATOR_ID = "00000000-0000-4000-8000-000000000004";

export interface SessionDetails {
  agent_id?: string;
  display_name?: string | null | undefined;
  metadata?: Record<string, string> | null | undefined;
  creator: ReturnType<typeof describeCreator>;
}

export function describeCreator(credential?: Credential) {
  return credential && "isUser" in credential && credential.isUser
    ? ({
        type: "user",
        user_id: CREATOR_ID,
        display_name: "Mock user",
        primary_email: "user@example.com",
      } as const)
    : ({ type: "api_key", api_key_id: CREATOR_ID, label: "Mock key" } as const);
}

export function agentIdOf({ agent_id = "" }: SessionDetails): string {
  return UUID.test(agent_id) ? agent_id : AGENT_ID;
}

interface DescribedSession {
  session: { id: string };
  store: SessionStore;
  details: SessionDetails;
  createdAt: number;
}

/** The fields that every reply about a session has. */
export function describeSession({ session, store, details, createdAt }: DescribedSession) {
  return {
    id: session.id,
    workspace_id: WORKSPACE_ID,
    agent_id: agentIdOf(details),
    agent_version_id: AGENT_VERSION_ID,
    display_name: details.display_name ?? "",
    status: store.run ? "active" : "idle",
    created_at: new Date(createdAt).toISOString(),
    metadata: details.metadata ?? {},
  };
}
