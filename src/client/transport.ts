import { errorFromResponse, SubakoError } from "../protocol/error.js";
import type { Tokens } from "./tokens.js";
import { abortable, childController } from "./wait.js";

/** The most that one page or one stream frame may hold, in characters. */
export const MAX_BODY = 64 * 2 ** 20;

export function tooLarge(what: string): SubakoError {
  return new SubakoError("too_large", `${what} is larger than the limit of 64 MB.`);
}

export function timedOut(): SubakoError {
  return new SubakoError("timeout", "Subako did not answer.");
}

export interface TransportOptions {
  baseUrl: string;
  tokens: Tokens | undefined;
  headers: HeadersInit | undefined;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  timeoutMs: number;
  refuseApiKeys: boolean;
}

export interface Exchange {
  sessionId: string;
  /** The path below the session. */
  path: string[];
  query?: Record<string, string | number | undefined>;
  headers?: Record<string, string>;
  /** With a body the request is a POST. */
  body?: string;
  signal: AbortSignal;
  /** How long the body may be silent once it has begun, if not the usual timeout. */
  idleTimeoutMs?: number;
  /** The last step before each send. It can throw to stop it. */
  beforeSend?: (() => Promise<void>) | undefined;
  /** Hears that a request has left, and later of the status that it got. */
  onSend?: (status?: number) => void;
}

function pathSegment(id: string): string {
  // A URL drops dot segments however they are escaped, and would then name another route.
  if (/^\.{0,2}$|\p{Cs}/u.test(id)) {
    throw new SubakoError("misconfigured", `The id ${JSON.stringify(id)} cannot be put in a URL.`);
  }
  return encodeURIComponent(id);
}

/** Joins a body's chunks, up to the limit. */
export async function readAll(chunks: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > MAX_BODY) throw tooLarge("A reply from Subako");
  }
  return text;
}

/** One HTTP exchange with Subako: its credential, its timeouts and its errors. */
export class Transport {
  #options: TransportOptions;
  #everAnswered = false;
  #workingSessions = new Set<string>();

  constructor(options: TransportOptions) {
    this.#options = options;
  }

  /** Yields the reply's text as it comes. After a 401 it gets a new token and sends again, once. */
  async *send(exchange: Exchange): AsyncGenerator<string> {
    try {
      yield* this.#sendOnce(exchange);
    } catch (error) {
      const unauthorized = error instanceof SubakoError && error.status === 401;
      if (!unauthorized || !this.#options.tokens) throw error;
      yield* this.#sendOnce(exchange);
    }
  }

  async *#sendOnce(exchange: Exchange): AsyncGenerator<string> {
    const { sessionId, body, idleTimeoutMs, onSend } = exchange;
    const { tokens, fetch, timeoutMs } = this.#options;
    const url = this.#url(exchange);
    exchange.signal.throwIfAborted();
    const controller = childController(exchange.signal);
    const { signal } = controller;

    /** Waits for one step of the exchange, and gives the whole up if that takes too long. */
    const step = async <T>(promise: Promise<T>, ms = timeoutMs): Promise<T> => {
      const timer = setTimeout(() => controller.abort(timedOut()), ms);
      try {
        return await abortable(promise, signal);
      } catch (cause) {
        signal.throwIfAborted();
        throw cause instanceof SubakoError ? cause : this.#networkError(cause);
      } finally {
        clearTimeout(timer);
      }
    };

    async function* chunksOf(response: Response): AsyncGenerator<string> {
      const reader = response.body?.getReader();
      if (!reader) return;
      const decoder = new TextDecoder();
      try {
        let read = await step(reader.read());
        for (; !read.done; read = await step(reader.read(), idleTimeoutMs)) {
          yield decoder.decode(read.value, { stream: true });
        }
      } finally {
        // Not awaited: under some interceptors it never settles.
        reader.cancel().catch(() => {});
      }
    }

    const token = tokens?.get(sessionId);
    try {
      const secret = token && (await step(token));
      const headers = this.#headers(exchange, secret);
      await exchange.beforeSend?.();
      signal.throwIfAborted();

      onSend?.();
      const method = body === undefined ? "GET" : "POST";
      const send = async () => fetch(url, { method, headers, body, signal, cache: "no-store" });
      const response = await step(send());
      this.#everAnswered = true;
      onSend?.(response.status);

      if (response.status === 401) tokens?.drop(sessionId, token);
      if (!response.ok) {
        // Not for a POST: a proxy may let someone read a session, and not answer in it.
        const hasWorked = method === "GET" && this.#workingSessions.has(sessionId);
        throw errorFromResponse(response, await readAll(chunksOf(response)), hasWorked);
      }
      this.#workingSessions.add(sessionId);
      yield* chunksOf(response);
    } finally {
      controller.abort();
    }
  }

  #url({ sessionId, path, query = {} }: Exchange): string {
    const base = this.#options.baseUrl.replace(/\/+$/, "");
    const href = `${base}/v1/sessions/${[sessionId, ...path].map(pathSegment).join("/")}`;
    let url: URL;
    try {
      url = new URL(href, globalThis.location?.href);
    } catch {
      throw new SubakoError("misconfigured", "Outside a browser, baseUrl must be an absolute URL.");
    }
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url.href;
  }

  #headers(exchange: Exchange, secret: string | undefined): Headers {
    let headers: Headers;
    try {
      headers = new Headers(this.#options.headers);
      for (const [name, value] of Object.entries(exchange.headers ?? {})) headers.set(name, value);
    } catch {
      // Its own error quotes the value, which may be a credential.
      throw new SubakoError("misconfigured", "A header or idempotencyKey is not valid in HTTP.");
    }
    if (secret !== undefined) headers.set("Authorization", `Bearer ${secret}`);

    const inBrowser = "document" in globalThis || "WorkerGlobalScope" in globalThis;
    const isKey = headers.get("Authorization")?.includes("sbk_ak_");
    if (isKey && inBrowser && this.#options.refuseApiKeys) {
      throw new SubakoError(
        "misconfigured",
        "An API key opens the whole workspace, so it is not sent from a browser. Keep it on your " +
          "server, behind createProxy. Or mint a session token there (POST " +
          "/v1/sessions/{id}/tokens), and return that from getToken.",
      );
    }
    return headers;
  }

  #networkError(cause: unknown): SubakoError {
    const hint = this.#everAnswered
      ? ""
      : " A likely cause is that this page's origin is not in the agent's allowed_origins.";
    return new SubakoError("network", `Subako could not be reached.${hint}`, { cause });
  }
}
