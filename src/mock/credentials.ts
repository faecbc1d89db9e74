import { randomId, randomUuid } from "../protocol/random-id.js";
import { httpError } from "../server/responses.js";

const TOKEN_LIFETIME_MS = 60 * 60 * 1000;

const ALL_PERMISSIONS = [
  "session.read",
  "session.manage",
  "session.create",
  "agent.read",
  "agent.publish",
] as const;
/** What an API key or a user token may do. */
export type Permission = (typeof ALL_PERMISSIONS)[number];

/** Options of `createApiKey` and `createUserToken`. */
export interface KeyOptions {
  /** What it may do. Default: every permission. */
  permissions?: readonly Permission[];
  /** How long it is valid. Default: no expiry. */
  expiresInMs?: number;
}

/** A session token has a session, and the other two kinds have permissions. */
export type Credential = { expiresAt: number } & (
  { sessionId: string } | { permissions: readonly Permission[]; isUser: boolean }
);

export class Credentials {
  #now: () => number;
  #bySecret = new Map<string, Credential>();

  constructor(now: () => number) {
    this.#now = now;
  }

  createKey(prefix: "sbk_ak_" | "sbk_at_", options: KeyOptions = {}, id = randomId()): string {
    const { permissions = ALL_PERMISSIONS, expiresInMs = Infinity } = options;
    this.#bySecret.set(prefix + id, {
      permissions,
      isUser: prefix === "sbk_at_",
      expiresAt: this.#now() + expiresInMs,
    });
    return prefix + id;
  }

  mint(sessionId: string): { id: string; session_token: string; expires_at: string } {
    const session_token = `sbk_st_${randomId()}`;
    const expiresAt = this.#now() + TOKEN_LIFETIME_MS;
    this.#bySecret.set(session_token, { sessionId, expiresAt });
    return { id: randomUuid(), session_token, expires_at: new Date(expiresAt).toISOString() };
  }

  expireTokensOf(sessionId: string): void {
    for (const credential of this.#bySecret.values()) {
      if ("sessionId" in credential && credential.sessionId === sessionId) credential.expiresAt = 0;
    }
  }

  /** The credential that a request carries. Throws a 401 if it has no valid one. */
  authenticate(request: Request): Credential {
    const secret = /^Bearer +(\S+)$/i.exec(request.headers.get("Authorization") ?? "")?.[1];
    if (!secret) throw httpError(401, "Send a credential, as `Authorization: Bearer <secret>`.");
    const credential = this.#bySecret.get(secret);
    if (!credential) throw httpError(401, "This credential is not known.");
    if (credential.expiresAt <= this.#now()) throw httpError(401, "This credential has expired.");
    return credential;
  }
}
