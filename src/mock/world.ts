import type { AskUserConfig } from "../protocol/ask-user.js";
import type { MockAgent } from "./agent.js";
import { Credentials } from "./credentials.js";
import { Ledger } from "./ledger.js";
import { recordedLines } from "./recorded-log.js";
import type { JsonReply } from "./refusal.js";
import { MockSession } from "./session.js";

/** Options of `createSession`. */
export interface SessionOptions {
  /** Plays the agent when the user sends a message. */
  agent?: MockAgent | undefined;
  /** The agent's `builtin.ask_user` block. With it, forms and custom answers are checked. */
  askUser?: AskUserConfig | undefined;
  /** A recorded log to start from, as JSON Lines. */
  log?: string | undefined;
}

/** Options of `createMockSubako`. `agent` and `askUser` are the defaults for its sessions. */
export interface MockOptions extends Omit<SessionOptions, "log"> {
  /** Exact origins, or `*`. Default: localhost, on any port. */
  allowedOrigins?: readonly string[] | undefined;
}

/** A POST that reached one of the mock's routes, and the status that it got. */
export interface Posted {
  path: string;
  sessionId: string | undefined;
  callId: string | undefined;
  /** The body, parsed. Undefined if it was not JSON. */
  body: unknown;
  idempotencyKey: string | undefined;
  status: number;
}

export interface HeldSession {
  session: MockSession;
  ledger: Ledger;
}

export const AGENT_ID = "00000000-0000-4000-8000-000000000001";

/** All that one mock remembers. */
export class World {
  readonly credentials = new Credentials(() => this.now());
  readonly sessions = new Map<string, HeldSession>();
  readonly replies = new Map<string, { request: string; reply: JsonReply }>();
  readonly posted: Posted[] = [];
  allowedOrigins: readonly string[] | undefined;
  readonly changed: () => void;
  #options: MockOptions;
  #offsetMs = 0;

  constructor(options: MockOptions, changed: () => void) {
    this.#options = options;
    this.allowedOrigins = options.allowedOrigins;
    this.changed = changed;
  }

  now(): number {
    return Date.now() + this.#offsetMs;
  }

  advance(ms: number): void {
    if (!(ms >= 0 && Number.isFinite(ms))) throw new RangeError("Time only moves forward.");
    this.#offsetMs += ms;
    for (const held of this.sessions.values()) this.expire(held);
  }

  /** Times out whatever has waited for 24 hours. */
  expire({ session, ledger }: HeldSession): void {
    for (const [callId, { deadline }] of ledger.waiting) {
      if (deadline > this.now()) return;
      session.timeOut(callId);
    }
  }

  createSession(options: SessionOptions = {}): MockSession {
    const { agent = this.#options.agent, askUser = this.#options.askUser, log } = options;
    const events =
      log === undefined ? [{ type: "session_created", agent_id: AGENT_ID }] : recordedLines(log);
    const ledger = new Ledger(() => this.now(), this.changed);
    const session = new MockSession({ ledger, credentials: this.credentials, agent, askUser });
    this.sessions.set(session.id, { session, ledger });
    for (const event of events) ledger.append(event);
    return session;
  }

  deleteSession({ session, ledger }: HeldSession): void {
    session.dropStreams();
    ledger.run?.controller.abort();
    this.sessions.delete(session.id);
  }
}
