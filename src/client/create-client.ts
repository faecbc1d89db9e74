import type { Decision, InputResponse } from "../protocol/bodies.js";
import { SubakoError } from "../protocol/error.js";
import type { ApprovalResolved, InputResolved, Logged } from "../protocol/events.js";
import type { EventPage } from "../protocol/parse-event.js";
import { LogReader, type LogRoutes, type LogUpdate } from "./log-reader.js";
import { PAGE_SIZE, PageReader, type ListOptions } from "./pages.js";
import type { Priority } from "./read-queue.js";
import { withRetries } from "./retry.js";
import { Scheduler } from "./scheduler.js";
import { settle, type SettleOptions } from "./settle.js";
import { Tokens, type GetToken } from "./tokens.js";
import { Transport } from "./transport.js";
import { LONGEST_TIMER_MS } from "./wait.js";

export const SUBAKO_URL = "https://api.us.cloud.subako.ai";
/** A stream that says nothing for this long, not even a keep-alive, is taken to have stalled. */
const STALL_MS = 45_000;
const LONGEST_READ_RETRY_MS = 30_000;

/** The options of `createClient` that do not depend on how it gets its credential. */
export interface CommonClientOptions {
  /**
   * Extra headers for every request to your proxy, such as a CSRF token. Subako itself allows none.
   */
  headers?: HeadersInit;
  /** A custom `fetch`. Default: the global `fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** How long a request may wait with no data from the server. Default: 8,000. */
  timeoutMs?: number;
  /** How many times to retry a page or an answer after a retryable error. Default: 2. */
  maxRetries?: number;
  /** How many sessions may stream at once. The others poll. Default: 2. */
  maxStreams?: number;
  /** How often to poll a session that has no stream. Default: 5,000. */
  pollIntervalMs?: number;
}

/**
 * The options of `createClient`. Pass `getToken`, or the `baseUrl` of a proxy that adds the
 * credential.
 *
 * @property getToken Gets a session token from your backend. Leave it out if you use a proxy.
 * @property baseUrl The URL of the API or of your proxy. Required without `getToken`. Default:
 *   `https://api.us.cloud.subako.ai`.
 */
export type ClientOptions = CommonClientOptions &
  ({ getToken: GetToken; baseUrl?: string } | { getToken?: undefined; baseUrl: string });

/** Options of `streamEvents` and `watchLog`. */
export interface StreamOptions {
  /**
   * Start after the event with this `seq`. `0` replays the whole log. Default: the newest event.
   */
  afterSeq?: number;
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  /** Poll instead of streaming, and let other sessions be read first. Default: `false`. */
  poll?: boolean;
  /**
   * Whether `afterSeq` is the newest event, if you know. With `true`, the first poll waits for its
   * interval. With `false`, pages are read before a stream opens.
   */
  atHead?: boolean;
}

/** A typed client for the Subako API, for one user. Its methods throw `SubakoError`. */
export interface SubakoClient {
  /** Allows or denies a call. */
  resolveApproval(
    sessionId: string,
    callId: string,
    decision: Decision,
    options?: SettleOptions,
  ): Promise<Logged<ApprovalResolved>>;
  /** Submits or declines a form. */
  resolveInput(
    sessionId: string,
    callId: string,
    response: InputResponse,
    options?: SettleOptions,
  ): Promise<Logged<InputResolved>>;
  /** Reads one page of the log. */
  listEvents(sessionId: string, options?: ListOptions): Promise<EventPage>;
  /**
   * Yields each new event, once and in order. It reconnects after a retryable error, and throws any
   * other.
   */
  streamEvents(sessionId: string, options?: StreamOptions): AsyncGenerator<Logged>;
  /** Like `streamEvents`, but yields batches of events with the state of the connection. */
  watchLog(sessionId: string, options?: StreamOptions): AsyncGenerator<LogUpdate>;
  /** Clears all cached tokens. The provider calls it when `userKey` changes. */
  clearTokens(): void;
}

/** Creates a client. It opens no connection until it is used. */
export function createClient(options: ClientOptions): SubakoClient {
  return buildClient(options, { refuseApiKeys: true });
}

export function buildClient(
  options: ClientOptions,
  { refuseApiKeys }: { refuseApiKeys: boolean },
): SubakoClient {
  const { getToken, baseUrl, headers, timeoutMs = 8000, maxRetries = 2 } = options;
  if (!getToken && baseUrl === undefined) {
    const cure = "or the baseUrl of a proxy that adds the credential";
    throw new SubakoError("misconfigured", `createClient needs getToken, ${cure}.`);
  }
  if (!(timeoutMs > 0 && timeoutMs <= LONGEST_TIMER_MS)) {
    throw new SubakoError("misconfigured", `timeoutMs must be from 1 to ${LONGEST_TIMER_MS}.`);
  }
  const tokens = getToken && new Tokens(getToken, timeoutMs);
  const scheduler = new Scheduler(options.maxStreams ?? 2, options.pollIntervalMs ?? 5000);
  const transport = new Transport({
    baseUrl: baseUrl ?? SUBAKO_URL,
    // Looked up late, so that an interceptor may start after the client is made.
    fetch: options.fetch ?? ((url, init) => fetch(url, init)),
    tokens,
    headers,
    timeoutMs,
    refuseApiKeys,
  });

  const pages = new PageReader(transport);

  function listEvents(sessionId: string, list: ListOptions = {}): Promise<EventPage> {
    const { priority = "low", signal = new AbortController().signal } = list;
    const read = (readSignal = signal) => pages.read(sessionId, list, readSignal);
    if (list.background) return scheduler.read(read, { sessionId, priority, signal });
    return withRetries(read, { maxRetries, deadline: Date.now() + LONGEST_READ_RETRY_MS, signal });
  }

  function routesOf(sessionId: string, priority: Priority): LogRoutes {
    const page = (list: ListOptions) =>
      listEvents(sessionId, { ...list, limit: PAGE_SIZE, background: true, priority });
    return {
      page: (afterSeq, signal) => page({ order: "asc", afterSeq, signal }),
      head: async (signal) => {
        const { items, next_cursor } = await page({ order: "desc", signal });
        return items[0]?.seq ?? next_cursor ?? 0;
      },
      stream: (after_seq, signal) =>
        transport.send({
          sessionId,
          path: ["events", "stream"],
          query: { after_seq },
          headers: { Accept: "text/event-stream" },
          idleTimeoutMs: STALL_MS,
          signal,
        }),
    };
  }

  function watchLog(sessionId: string, stream: StreamOptions = {}): AsyncGenerator<LogUpdate> {
    const { afterSeq, atHead, poll = false, signal = new AbortController().signal } = stream;
    const routes = routesOf(sessionId, poll ? "low" : "high");
    return new LogReader(routes, scheduler, afterSeq).follow(signal, poll, atHead);
  }

  return {
    resolveApproval: (sessionId, callId, reply, rest) =>
      settle(transport, "approval_resolved", { ...rest, sessionId, callId, reply, maxRetries }),
    resolveInput: (sessionId, callId, reply, rest) =>
      settle(transport, "input_resolved", { ...rest, sessionId, callId, reply, maxRetries }),
    listEvents,
    watchLog,
    async *streamEvents(sessionId, stream) {
      for await (const update of watchLog(sessionId, stream)) {
        if (update.status !== "reconnecting") yield* update.events;
      }
    },
    clearTokens: () => tokens?.clear(),
  };
}
