import { QueryClient } from "@tanstack/query-core";
import type { Attempt } from "../request/submission.js";
import type { SubakoClient } from "../../client/create-client.js";
import type { KeyedStore } from "../store.js";
import type { Handlers } from "./notifier.js";
import { Session, type Surroundings } from "./session.js";

/** The sessions of one client and one person. Making it starts nothing. */
export class Sessions implements Surroundings {
  readonly client: SubakoClient;
  readonly userKey: string | undefined;
  readonly attempts: KeyedStore<Attempt>;
  handlers: Handlers = {};
  // Private, and never in React's context: neither the app's defaults nor its hooks can reach it.
  readonly queries = new QueryClient({
    defaultOptions: {
      queries: { retry: false, networkMode: "always", gcTime: Infinity, structuralSharing: false },
    },
  });
  #sessions = new Map<string, Session>();
  #life = new AbortController();

  constructor(client: SubakoClient, userKey: string | undefined, attempts: KeyedStore<Attempt>) {
    this.client = client;
    this.userKey = userKey;
    this.attempts = attempts;
    this.queries.getQueryCache().subscribe(({ type, query }) => {
      if (type === "updated") this.#sessions.get(query.queryKey[1])?.notify();
    });
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  setHandlers(handlers: Handlers): void {
    this.handlers = handlers;
  }

  get(id: string): Session {
    const session = this.#sessions.get(id) ?? new Session(id, this);
    this.#sessions.set(id, session);
    return session;
  }

  /** Stops answers in flight, and forgets tokens. React may show the provider again afterwards. */
  close(): void {
    this.#life.abort();
    this.#life = new AbortController();
    this.client.clearTokens();
  }
}
