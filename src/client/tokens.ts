import { SubakoError } from "../protocol/error.js";

/** Gets a session's token from your backend. Called once, and again when Subako refuses the token. */
export type GetToken = (sessionId: string) => string | Promise<string>;

/** Each session's token, in memory only. Callers that need one at the same time share one fetch. */
export class Tokens {
  #getToken: GetToken;
  #tokens = new Map<string, Promise<string>>();

  constructor(getToken: GetToken) {
    this.#getToken = getToken;
  }

  get(sessionId: string): Promise<string> {
    const cached = this.#tokens.get(sessionId);
    if (cached) return cached;
    const token = this.#fetch(sessionId);
    this.#tokens.set(sessionId, token);
    token.catch(() => this.drop(sessionId, token));
    return token;
  }

  /** Forgets this token, unless another caller has replaced it already. */
  drop(sessionId: string, token: Promise<string> | undefined): void {
    if (this.#tokens.get(sessionId) === token) this.#tokens.delete(sessionId);
  }

  clear(): void {
    this.#tokens.clear();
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
