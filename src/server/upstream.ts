import { buildClient, SUBAKO_URL, type SubakoClient } from "../client/create-client.js";
import { errorFromResponse, SubakoError } from "../protocol/error.js";
import type { ProxyOptions } from "./options.js";
import { httpError } from "./responses.js";

/** The named headers that are there. Nothing else crosses the proxy, in either direction. */
export function pickHeaders(headers: Headers, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = headers.get(name);
      return value === null ? [] : [[name, value]];
    }),
  );
}

/** Subako, as the proxy calls it. It alone holds the key. */
export class Upstream {
  #apiKey: string;
  #baseUrl: string;
  #fetch: NonNullable<ProxyOptions["fetch"]>;

  constructor(
    apiKey: string,
    { baseUrl = SUBAKO_URL, fetch = (url, init) => globalThis.fetch(url, init) }: ProxyOptions,
  ) {
    this.#apiKey = apiKey;
    this.#baseUrl = baseUrl.replace(/\/+$/, "");
    this.#fetch = (url, { headers, ...init }) => {
      const withKey = new Headers(headers);
      withKey.set("Authorization", `Bearer ${apiKey}`);
      // A redirect would take the key along.
      return fetch(url, { ...init, headers: withKey, redirect: "manual" });
    };
  }

  /** Resolves only to a response that is ok. `path` is below the session. */
  async send(sessionId: string, path: string, init: RequestInit): Promise<Response> {
    const url = `${this.#baseUrl}/v1/sessions/${sessionId}/${path}`;
    try {
      const response = await this.#fetch(url, { cache: "no-store", ...init });
      if (response.ok) return response;
      throw errorFromResponse(response, await response.text());
    } catch (error) {
      throw this.toPublicError(error);
    }
  }

  /** A client for one request's reads. The browser does the retrying. */
  createClient(): SubakoClient {
    return buildClient(
      { baseUrl: this.#baseUrl, fetch: this.#fetch, maxRetries: 0 },
      { refuseApiKeys: false },
    );
  }

  /** A failure of Subako's, as the browser may see it. */
  toPublicError(error: unknown): SubakoError {
    if (!(error instanceof SubakoError) || error.status < 400)
      return httpError(502, "The proxy could not read Subako's reply.");
    const { code, status, retryAfterMs } = error;
    const message =
      status === 401
        ? "Subako has refused the proxy's API key."
        : error.message.replaceAll(this.#apiKey, "…");
    // Without Subako's envelope, a 404 or a 409 says nothing about a request.
    return code === "http_error"
      ? httpError(502, `Subako answered ${status}.`)
      : new SubakoError(code, message, { status, retryAfterMs });
  }
}
