import { SubakoError } from "../protocol/error.js";
import { now } from "./wait.js";

/**
 * Gets a session's token from your backend. It is called once, and again if Subako rejects the
 * token.
 */
export type GetToken = (sessionId: string) => string | Promise<string>;

interface Entry {
  token: Promise<string>;
  /** When `getToken` was called, for as long as it has not answered. */
  pendingSince: number | undefined;
}

/** Each session's token, in memory only. Callers that need one at the same time share one fetch. */
export class Tokens {
  #getToken: GetToken;
  #timeoutMs: number;
  #entries = new Map<string, Entry>();

  constructor(getToken: GetToken, timeoutMs: number) {
    this.#getToken = getToken;
    this.#timeoutMs = timeoutMs;
  }

  get(sessionId: string): Promise<string> {
    const last = this.#entries.get(sessionId);
    if (last && now() - (last.pendingSince ?? Infinity) < this.#timeoutMs) return last.token;

    // A call that is overdue may hang, or only be slow. Another joins it, and the first to answer wins.
    const token = last
      ? Promise.race([last.token, this.#fetch(sessionId)])
      : this.#fetch(sessionId);
    const entry: Entry = { token, pendingSince: now() };
    this.#entries.set(sessionId, entry);
    token.then(
      () => (entry.pendingSince = undefined),
      () => this.drop(sessionId, token),
    );
    return token;
  }

  /** Forgets this token, unless another caller has replaced it already. */
  drop(sessionId: string, token: Promise<string> | undefined): void {
    if (this.#entries.get(sessionId)?.token === token) this.#entries.delete(sessionId);
  }

  clear(): void {
    this.#entries.clear();
  }

  async #fetch(sessionId: string): Promise<string> {
    let token: unknown;
    try {
      token = await this.#getToken(sessionId);
    } catch (cause) {
      throw new SubakoError("token_failed", "getToken failed.", { cause });
    }
    // `Headers` would refuse anything else, with an error that quotes the token.
    if (typeof token === "string" && /^[!-~]+$/.test(token.trim())) return token.trim();
    throw new SubakoError("token_failed", "getToken must return the session token as a string.");
  }
}
