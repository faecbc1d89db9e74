import type { Permission } from "./credentials.js";
import {
  agentIdIn,
  decisionIn,
  messageIn,
  originsIn,
  pageQuery,
  streamPosition,
} from "./inputs.js";
import type { JsonReply } from "./refusal.js";
import type { EventStream } from "./stream.js";
import type { HeldSession, World } from "./world.js";

/** A request that has been matched to a route, and let in. */
export interface Call {
  world: World;
  request: Request;
  query: URLSearchParams;
  body: string;
  callId: string;
  /** The session in its path. Throws a 404 if the credential cannot see it. */
  held: () => HeldSession;
}

/** What a fault can be limited to. `settle` is both settle routes. */
export type RouteName =
  "events" | "stream" | "settle" | "message" | "cancel" | "tokens" | "sessions" | "security";

export interface Route {
  name: RouteName;
  method: string;
  /** Below `/v1/`. */
  path: RegExp;
  /** What a key needs. */
  needs: Permission[];
  /** A session token will not do. */
  keysOnly?: boolean;
  answer: (call: Call) => (JsonReply & { replay?: JsonReply }) | EventStream;
}

function json(status: number, body: object): JsonReply {
  return { status, text: JSON.stringify(body) };
}

/** A secret is sent once: a replay of the request gets the rest. */
function withSecret(body: { session_token: string }) {
  return { ...json(201, body), replay: json(200, { ...body, session_token: undefined }) };
}

function inSession(rest: string): RegExp {
  return new RegExp(`^sessions/(?<sessionId>[^/]+)${rest}$`);
}

const PERSON = "user_mock";
const manage: Pick<Route, "method" | "needs"> = { method: "POST", needs: ["session.manage"] };
const read: Pick<Route, "method" | "needs"> = { method: "GET", needs: ["session.read"] };

export const ROUTES: Route[] = [
  {
    ...read,
    name: "events",
    path: inSession("/events"),
    answer: ({ held, query }) => ({ status: 200, text: held().ledger.log.page(pageQuery(query)) }),
  },
  {
    ...read,
    name: "stream",
    path: inSession("/events/stream"),
    answer: ({ held, query, request }) => {
      const { ledger } = held();
      return ledger.openStream(streamPosition(query, request.headers) ?? ledger.log.head, request);
    },
  },
  {
    ...manage,
    name: "settle",
    path: inSession("/approvals/(?<callId>[^/]+)"),
    answer: ({ held, callId, body }) =>
      json(200, held().session.resolveApproval(callId, decisionIn(body), PERSON)),
  },
  {
    ...manage,
    name: "settle",
    path: inSession("/inputs/(?<callId>[^/]+)"),
    answer: ({ held, callId, body }) => {
      const { session, ledger } = held();
      // As the log has it, with the body's numbers intact.
      const [row] = ledger.log.after(session.resolveInput(callId, body, PERSON).seq - 1, 1);
      return { status: 200, text: row?.text ?? "" };
    },
  },
  {
    ...manage,
    name: "message",
    path: inSession("/events"),
    answer: ({ held, body }) => json(200, held().session.sendMessage(messageIn(body))),
  },
  {
    ...manage,
    name: "cancel",
    path: inSession("/cancel"),
    answer: ({ held }) => {
      const { session, ledger } = held();
      const { run } = ledger;
      if (run) setTimeout(() => ledger.run === run && session.endRun("cancelled"));
      return json(200, { run_id: run?.id ?? null });
    },
  },
  {
    name: "tokens",
    method: "POST",
    path: inSession("/tokens"),
    needs: ["session.manage", "session.create"],
    keysOnly: true,
    answer: ({ held, world }) => withSecret(world.credentials.mint(held().session.id)),
  },
  {
    name: "sessions",
    method: "POST",
    path: /^sessions$/,
    needs: ["session.create"],
    keysOnly: true,
    answer: ({ world, body }) => {
      const agent_id = agentIdIn(body);
      const { id } = world.createSession();
      const { session_token, expires_at } = world.credentials.mint(id);
      const created = { id, agent_id, session_token, session_token_expires_at: expires_at };
      return withSecret(created);
    },
  },
  {
    ...manage,
    name: "sessions",
    method: "DELETE",
    path: inSession(""),
    answer: ({ held, world }) => {
      world.deleteSession(held());
      return json(200, {});
    },
  },
  {
    name: "security",
    method: "PUT",
    path: /^agents\/[^/]+\/security$/,
    needs: ["agent.manage"],
    keysOnly: true,
    answer: ({ world, body }) => {
      world.allowedOrigins = originsIn(body);
      return json(200, { allowed_origins: world.allowedOrigins });
    },
  },
];
