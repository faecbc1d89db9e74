import { buildClient, type ClientOptions, type SubakoClient } from "../client/create-client.js";
import { randomId } from "../protocol/random-id.js";
import { withCors } from "./cors.js";
import type { KeyOptions } from "./credentials.js";
import { Faults, type Fault } from "./faults.js";
import { handle } from "./handle.js";
import type { MockSession } from "./session.js";
import { AGENT_ID, World, type MockOptions, type Posted, type SessionOptions } from "./world.js";

/** A Subako that lives in memory. */
export interface MockSubako {
  /** The whole API: every way to reach the mock ends here. A lost reply is `Response.error()`. */
  handle: (request: Request) => Promise<Response>;
  /** `handle`, with the signature of `fetch`. */
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
  /** The real client, wired to `handle`. It mints its own tokens, and polls ten times a second. */
  createClient: (options?: Partial<ClientOptions>) => SubakoClient;
  createSession: (options?: SessionOptions) => MockSession;
  /** The session with this id, such as one that was created over HTTP. */
  getSession: (id: string) => MockSession | undefined;

  /** The id of its one agent. */
  readonly agentId: string;
  /** An API key with every permission. */
  readonly apiKey: string;
  createApiKey: (options?: KeyOptions) => string;
  createUserToken: (options?: KeyOptions) => string;

  /** The mock's time, in milliseconds since 1970. */
  now: () => number;
  /** Moves its clock forward. Tokens expire after an hour, and requests after 24. */
  advanceTime: (ms: number) => void;
  /** Makes the next matching request go wrong, or the next `times`. Returns the way to undo it. */
  failNext: (fault: Fault, times?: number) => () => void;
  /** Makes every matching request go wrong, until the returned function is called. */
  failAlways: (fault: Fault) => () => void;

  /** Every POST that has arrived, oldest first. */
  readonly posted: readonly Posted[];
  /** Calls back after each new event and each POST. Returns the way to stop. */
  subscribe: (listener: () => void) => () => void;
  /** Ends all streams, and forgets sessions, credentials, faults, posts and the time. */
  reset: () => void;
}

/** Creates a mock Subako. It needs no account and no network, and keeps no timer but a stream's. */
export function createMockSubako(options: MockOptions = {}): MockSubako {
  const listeners = new Set<() => void>();
  const keyId = randomId();
  const start = () => {
    const world = new World(options, () => listeners.forEach((listener) => listener()));
    return {
      world,
      faults: new Faults(),
      apiKey: world.credentials.createKey("sbk_ak_", {}, keyId),
    };
  };
  let { world, faults, apiKey } = start();

  const mock: MockSubako = {
    handle: (request) =>
      withCors(request, world.allowedOrigins, () => handle(world, faults, request)),
    fetch: async (input, init) => {
      const request = new Request(input, init);
      const response = await mock.handle(request);
      request.signal.throwIfAborted();
      if (response.type === "error") throw new TypeError("Failed to fetch");
      return response;
    },
    createClient: (own) => {
      const getToken =
        own?.getToken ?? ((id: string) => mock.getSession(id)?.mintToken() ?? apiKey);
      const defaults = { baseUrl: "http://subako.invalid", fetch: mock.fetch, pollIntervalMs: 100 };
      return buildClient({ ...defaults, ...own, getToken }, { refuseApiKeys: false });
    },
    createSession: (own) => world.createSession(own),
    getSession: (id) => world.sessions.get(id)?.session,

    agentId: AGENT_ID,
    apiKey,
    createApiKey: (own) => world.credentials.createKey("sbk_ak_", own),
    createUserToken: (own) => world.credentials.createKey("sbk_at_", own),

    now: () => world.now(),
    advanceTime: (ms) => world.advance(ms),
    failNext: (fault, times = 1) => faults.arm(fault, times),
    failAlways: (fault) => faults.arm(fault, Infinity),

    get posted() {
      return world.posted;
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    reset: () => {
      for (const held of world.sessions.values()) world.deleteSession(held);
      ({ world, faults, apiKey } = start());
    },
  };
  return mock;
}
