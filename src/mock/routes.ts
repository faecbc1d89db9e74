import type { Permission } from "./credentials.js";
import {
  parseAgentId,
  parseDecision,
  parseMessage,
  parseOrigins,
  parsePageQuery,
  parseStreamPosition,
} from "./parse-request.js";
import type { JsonReply } from "./responses.js";
import type { EventStream } from "./stream.js";
import type { SessionEntry, MockState } from "./mock-state.js";

/** A request that has been matched to a route, and authorized. */
export interface RouteContext {
  state: MockState;
  request: Request;
  query: URLSearchParams;
  body: string;
  callId: string;
  /** The session in its path. Throws a 404 if the credential cannot see it. */
  getSession: () => SessionEntry;
}

/** What a fault can be limited to. `settle` is both settle routes. */
export type RouteName =
  "events" | "stream" | "settle" | "message" | "cancel" | "tokens" | "sessions" | "security";

export interface Route {
  name: RouteName;
  method: string;
  /** Below `/v1/`. */
  path: RegExp;
  /** The permissions that an API key or a user token needs. */
  permissions: Permission[];
  /** Session tokens are rejected. */
  keysOnly?: boolean;
  handler: (context: RouteContext) => (JsonReply & { replay?: JsonReply }) | EventStream;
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

const USER_ID = "user_mock";
const manage: Pick<Route, "method" | "permissions"> = {
  method: "POST",
  permissions: ["session.manage"],
};
const read: Pick<Route, "method" | "permissions"> = {
  method: "GET",
  permissions: ["session.read"],
};

export const ROUTES: Route[] = [
  {
    ...read,
    name: "events",
    path: inSession("/events"),
    handler: ({ getSession, query }) => ({
      status: 200,
      text: getSession().store.log.page(parsePageQuery(query)),
    }),
  },
  {
    ...read,
    name: "stream",
    path: inSession("/events/stream"),
    handler: ({ getSession, query, request }) => {
      const { store } = getSession();
      return store.openStream(
        parseStreamPosition(query, request.headers) ?? store.log.head,
        request,
      );
    },
  },
  {
    ...manage,
    name: "settle",
    path: inSession("/approvals/(?<callId>[^/]+)"),
    handler: ({ getSession, callId, body }) =>
      json(200, getSession().session.resolveApproval(callId, parseDecision(body), USER_ID)),
  },
  {
    ...manage,
    name: "settle",
    path: inSession("/inputs/(?<callId>[^/]+)"),
    handler: ({ getSession, callId, body }) => {
      const { session, store } = getSession();
      // As the log has it, with the body's numbers intact.
      const [row] = store.log.after(session.resolveInput(callId, body, USER_ID).seq - 1, 1);
      return { status: 200, text: row?.text ?? "" };
    },
  },
  {
    ...manage,
    name: "message",
    path: inSession("/events"),
    handler: ({ getSession, body }) =>
      json(200, getSession().session.sendMessage(parseMessage(body))),
  },
  {
    ...manage,
    name: "cancel",
    path: inSession("/cancel"),
    handler: ({ getSession }) => {
      const { session, store } = getSession();
      const { run } = store;
      if (run) setTimeout(() => store.run === run && session.endRun("cancelled"));
      return json(200, { run_id: run?.id ?? null });
    },
  },
  {
    name: "tokens",
    method: "POST",
    path: inSession("/tokens"),
    permissions: ["session.manage", "session.create"],
    keysOnly: true,
    handler: ({ getSession, state }) => withSecret(state.credentials.mint(getSession().session.id)),
  },
  {
    name: "sessions",
    method: "POST",
    path: /^sessions$/,
    permissions: ["session.create"],
    keysOnly: true,
    handler: ({ state, body }) => {
      const agent_id = parseAgentId(body);
      const { id } = state.createSession();
      const { session_token, expires_at } = state.credentials.mint(id);
      const created = { id, agent_id, session_token, session_token_expires_at: expires_at };
      return withSecret(created);
    },
  },
  {
    ...manage,
    name: "sessions",
    method: "DELETE",
    path: inSession(""),
    handler: ({ getSession, state }) => {
      state.deleteSession(getSession());
      return json(200, {});
    },
  },
  {
    name: "security",
    method: "PUT",
    path: /^agents\/[^/]+\/security$/,
    permissions: ["agent.manage"],
    keysOnly: true,
    handler: ({ state, body }) => {
      state.allowedOrigins = parseOrigins(body);
      return json(200, { allowed_origins: state.allowedOrigins });
    },
  },
];
