import type { AskUserConfig } from "../protocol/ask-user.js";
import { randomUuid } from "../protocol/random-id.js";
import type { MockAgent } from "./agent.js";
import { Credentials } from "./credentials.js";
import { SessionStore } from "./session-store.js";
import { parseRecordedLog } from "./recorded-log.js";
import type { JsonReply } from "../server/responses.js";
import { checkSessionId } from "../server/routes.js";
import {
  AGENT_VERSION_ID,
  agentIdOf,
  describeCreator,
  type SessionDetails,
} from "./session-details.js";
import { MockSession } from "./session.js";

/** Options of `createSession`. */
export interface SessionOptions {
  /** A scripted agent that runs when the user sends a message. */
  agent?: MockAgent | undefined;
  /** The agent's `builtin.ask_user` block. With it, forms and custom answers are checked. */
  askUser?: AskUserConfig | undefined;
  /** A recorded log to start from, as JSON Lines, an array of events, or page replies. */
  log?: string | undefined;
  /**
   * The session's id, a UUID. For a recorded log, you can use the original id. Default: a new UUID.
   */
  id?: string | undefined;
}

/** Options of `createMockSubako`. `agent` and `askUser` are the defaults for its sessions. */
export interface MockOptions extends Omit<SessionOptions, "log" | "id"> {
  /** The origins that CORS allows: exact origins, or `*`. Default: localhost, on any port. */
  allowedOrigins?: readonly string[] | undefined;
}

/** A POST request that the mock received. */
export interface Posted {
  /** The path of its URL. */
  path: string;
  /** The session id in the path, if there is one. */
  sessionId: string | undefined;
  /** The call id in the path, if there is one. */
  callId: string | undefined;
  /** The body, parsed. Undefined if it was not JSON. */
  body: unknown;
  /** Its `Idempotency-Key` header. */
  idempotencyKey: string | undefined;
  /** The HTTP status of the response. */
  status: number;
}

export interface SessionEntry {
  session: MockSession;
  store: SessionStore;
  details: SessionDetails;
  createdAt: number;
}

/** All the state of one mock. */
export class MockState {
  readonly credentials = new Credentials(() => this.now());
  readonly sessions = new Map<string, SessionEntry>();
  readonly idempotentReplies = new Map<string, { request: string; reply: JsonReply }>();
  readonly posted: Posted[] = [];
  allowedOrigins: readonly string[] | undefined;
  readonly notify: () => void;
  #options: MockOptions;
  #offsetMs = 0;

  constructor(options: MockOptions, notify: () => void) {
    this.#options = options;
    this.allowedOrigins = options.allowedOrigins;
    this.notify = notify;
  }

  now(): number {
    return Date.now() + this.#offsetMs;
  }

  advance(ms: number): void {
    if (!(ms >= 0 && Number.isFinite(ms))) throw new RangeError("Time only moves forward.");
    this.#offsetMs += ms;
    for (const entry of this.sessions.values()) this.expireRequests(entry);
  }

  /** Times out the requests that have been pending for 24 hours. */
  expireRequests({ session, store }: SessionEntry): void {
    for (const [callId, { deadline }] of store.pending) {
      if (deadline > this.now()) return;
      session.timeOut(callId);
    }
  }

  addSession(
    options: SessionOptions = {},
    details: SessionDetails = { creator: describeCreator() },
  ): SessionEntry {
    const {
      agent = this.#options.agent,
      askUser = this.#options.askUser,
      log,
      id = randomUuid(),
    } = options;
    checkSessionId(id);
    const created = {
      type: "session_created",
      agent_id: agentIdOf(details),
      agent_version_id: AGENT_VERSION_ID,
    };
    const events = log === undefined ? [created] : parseRecordedLog(log);
    const store = new SessionStore(() => this.now(), this.notify);
    const session = new MockSession(id, { store, credentials: this.credentials, agent, askUser });
    const entry = { session, store, details, createdAt: this.now() };
    this.sessions.set(id, entry);
    for (const event of events) store.append(event);
    return entry;
  }

  deleteSession({ session, store }: SessionEntry): void {
    session.dropStreams();
    store.run?.controller.abort();
    this.sessions.delete(session.id);
  }
}
