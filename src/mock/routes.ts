import { parseDecision } from "../server/request-body.js";
import type { Credential, Permission } from "./credentials.js";
import {
  parseMessage,
  parseNewSession,
  parseOrigins,
  parsePageQuery,
  parseStreamPosition,
} from "./parse-request.js";
import { httpError, type JsonReply } from "../server/responses.js";
import type { EventStream } from "./stream.js";
import type { SessionEntry, MockState } from "./mock-state.js";
import { describeSession, describeCreator, WORKSPACE_ID } from "./session-details.js";

/** A request that has been matched to a route, and authorized. */
export interface RouteContext {
  state: MockState;
  request: Request;
  credential: Credential;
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
const security = { name: "security", path: /^agents\/[^/]+\/security$/, keysOnly: true } as const;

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
    handler: ({ getSession, body }) => {
      const { session, store } = getSession();
      const outcome = store.run ? "steered" : "new_run";
      session.sendMessage(parseMessage(body));
      return json(200, { run_id: store.lastRunId, outcome });
    },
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
    handler: ({ getSession, state }) => {
      const session_id = getSession().session.id;
      const { id, session_token, expires_at } = state.credentials.mint(session_id);
      // A secret is sent once: a replay gets only its id.
      return {
        ...json(201, { session_token, expires_at }),
        replay: json(200, { id, session_id, expires_at }),
      };
    },
  },
  {
    name: "sessions",
    method: "POST",
    path: /^sessions$/,
    permissions: ["session.create"],
    keysOnly: true,
    handler: ({ state, body, request, credential }) => {
      const creator = describeCreator(credential);
      if (creator.type === "user" && request.headers.get("Kikuvi-Workspace") !== WORKSPACE_ID) {
        throw httpError(
          400,
          `With a user token, send the header Kikuvi-Workspace: ${WORKSPACE_ID}.`,
        );
      }
      const entry = state.addSession({}, { ...parseNewSession(body), creator });
      const { id, session_token, expires_at } = state.credentials.mint(entry.session.id);
      const created = { ...describeSession(entry), session_token_expires_at: expires_at };
      return {
        ...json(201, { ...created, session_token }),
        replay: json(200, { ...created, session_token_id: id }),
      };
    },
  },
  {
    ...read,
    name: "sessions",
    path: inSession(""),
    handler: ({ getSession }) => {
      const entry = getSession();
      const { display_name, creator } = entry.details;
      return json(200, {
        ...describeSession(entry),
        display_name_author: display_name ? "user" : "agent",
        attachments: { type: "disabled" },
        created_by: creator,
      });
    },
  },
  {
    ...manage,
    name: "sessions",
    method: "DELETE",
    path: inSession(""),
    handler: ({ getSession, state }) => {
      state.deleteSession(getSession());
      return { status: 204, text: "" };
    },
  },
  {
    ...security,
    method: "GET",
    permissions: ["agent.read"],
    handler: ({ state }) => json(200, { allowed_origins: state.allowedOrigins ?? [] }),
  },
  {
    ...security,
    method: "PUT",
    permissions: ["agent.publish"],
    handler: ({ state, body }) => {
      state.allowedOrigins = parseOrigins(body);
      return json(200, { allowed_origins: state.allowedOrigins });
    },
  },
];
