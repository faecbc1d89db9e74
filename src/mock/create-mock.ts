import { buildClient, type ClientOptions, type SubakoClient } from "../client/create-client.js";
import { randomId } from "../protocol/random-id.js";
import { withCors } from "./cors.js";
import type { KeyOptions } from "./credentials.js";
import { Faults, type Fault } from "./faults.js";
import { handle } from "./handle.js";
import type { MockSession } from "./session.js";
import { MockState, type MockOptions, type Posted, type SessionOptions } from "./mock-state.js";
import { AGENT_ID, WORKSPACE_ID } from "./session-details.js";

/** An in-memory Subako server. */
export interface MockSubako {
  /** Handles any API request. A lost reply is returned as `Response.error()`. */
  handle: (request: Request) => Promise<Response>;
  /** `handle`, with the signature of `fetch`. */
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
  /** Creates a real client that calls `handle`. It gets its own tokens, and polls every 100 ms. */
  createClient: (options?: Partial<ClientOptions>) => SubakoClient;
  /** Creates a session. */
  createSession: (options?: SessionOptions) => MockSession;
  /** The session with this id, such as one that was created over HTTP. */
  getSession: (id: string) => MockSession | undefined;

  /** The id of its one agent. */
  readonly agentId: string;
  /** For the `Kikuvi-Workspace` header, which goes with a user token. */
  readonly workspaceId: string;
  /** An API key with every permission. */
  readonly apiKey: string;
  /** Creates an API key. */
  createApiKey: (options?: KeyOptions) => string;
  /** Creates a user token. */
  createUserToken: (options?: KeyOptions) => string;

  /** The mock's time, in milliseconds since 1970. */
  now: () => number;
  /** Moves the mock's clock forward. Tokens expire after an hour, and requests after 24 hours. */
  advanceTime: (ms: number) => void;
  /**
   * Makes the next matching request fail, or the next `times` requests. Returns a function that
   * cancels this.
   */
  failNext: (fault: Fault, times?: number) => () => void;
  /** Makes every matching request fail, until the returned function is called. */
  failAlways: (fault: Fault) => () => void;

  /** Every POST that has arrived, oldest first. */
  readonly posted: readonly Posted[];
  /** Calls back after each new event and each POST. Returns a function that unsubscribes. */
  subscribe: (listener: () => void) => () => void;
  /** Ends all streams, and clears sessions, credentials, faults, `posted` and the clock. */
  reset: () => void;
}

/**
 * Creates a mock Subako server. It needs no account or network, and only its streams use timers.
 */
export function createMockSubako(options: MockOptions = {}): MockSubako {
  const listeners = new Set<() => void>();
  const keyId = randomId();
  const createState = () => {
    const state = new MockState(options, () => listeners.forEach((listener) => listener()));
    return {
      state,
      faults: new Faults(),
      apiKey: state.credentials.createKey("sbk_ak_", {}, keyId),
    };
  };
  let { state, faults, apiKey } = createState();

  const mock: MockSubako = {
    handle: (request) =>
      withCors(request, state.allowedOrigins, () => handle(state, faults, request)),
    fetch: async (input, init) => {
      const request = new Request(input, init);
      const response = await mock.handle(request);
      request.signal.throwIfAborted();
      if (response.type === "error") throw new TypeError("Failed to fetch");
      return response;
    },
    createClient: (overrides) => {
      const getToken =
        overrides?.getToken ?? ((id: string) => mock.getSession(id)?.mintToken() ?? apiKey);
      const defaults = { baseUrl: "http://subako.invalid", fetch: mock.fetch, pollIntervalMs: 100 };
      return buildClient({ ...defaults, ...overrides, getToken }, { refuseApiKeys: false });
    },
    createSession: (overrides) => state.addSession(overrides).session,
    getSession: (id) => state.sessions.get(id)?.session,

    agentId: AGENT_ID,
    workspaceId: WORKSPACE_ID,
    apiKey,
    createApiKey: (overrides) => state.credentials.createKey("sbk_ak_", overrides),
    createUserToken: (overrides) => state.credentials.createKey("sbk_at_", overrides),

    now: () => state.now(),
    advanceTime: (ms) => state.advance(ms),
    failNext: (fault, times = 1) => faults.add(fault, times),
    failAlways: (fault) => faults.add(fault, Infinity),

    get posted() {
      return state.posted;
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    reset: () => {
      for (const entry of state.sessions.values()) state.deleteSession(entry);
      ({ state, faults, apiKey } = createState());
    },
  };
  return mock;
}
