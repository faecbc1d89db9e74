import { SubakoError } from "../protocol/error.js";

/** Gets a session's token from your backend. Called once, and again when Subako refuses the token. */
export type GetToken = (sessionId: string) => string | Promise<string>;

/** Each session's token, in memory only. Callers that need one at the same time share one fetch. */
export class Tokens {
  #getToken: GetToken;
  #held = new Map<string, Promise<string>>();

  constructor(getToken: GetToken) {
    this.#getToken = getToken;
  }

  get(sessionId: string): Promise<string> {
    const held = this.#held.get(sessionId);
    if (held) return held;
    const token = this.#fetch(sessionId);
    this.#held.set(sessionId, token);
    token.catch(() => this.drop(sessionId, token));
    return token;
  }

  /** Forgets this token, unless another caller has replaced it already. */
  drop(sessionId: string, token: Promise<string> | undefined): void {
    if (this.#held.get(sessionId) === token) this.#held.delete(sessionId);
  }

  clear(): void {
    this.#held.clear();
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
