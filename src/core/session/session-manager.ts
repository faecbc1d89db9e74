import type { QueryClient } from "@tanstack/react-query";
import type { SubakoClient } from "../../client/create-client.js";
import type { UserScope } from "../user-scope.js";
import type { Handlers } from "./notifier.js";
import { Session, type SessionDependencies } from "./session.js";

let managerCount = 0;

/** The sessions of one client and one user. Making it starts nothing. */
export class SessionManager implements SessionDependencies {
  readonly id = ++managerCount;
  client: SubakoClient;
  readonly queryClient: QueryClient;
  readonly user: UserScope;
  handlers: Handlers = {};
  #sessions = new Map<string, Session>();
  #lifetime = new AbortController();

  constructor(client: SubakoClient, queryClient: QueryClient, user: UserScope) {
    this.client = client;
    this.queryClient = queryClient;
    this.user = user;
  }

  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  configure(client: SubakoClient, handlers: Handlers): void {
    this.client = client;
    this.handlers = handlers;
  }

  get(id: string): Session {
    const session = this.#sessions.get(id) ?? new Session(id, this);
    this.#sessions.set(id, session);
    return session;
  }

  /** Stops answers in flight, and forgets tokens. React may show the provider again afterwards. */
  close(): void {
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    this.client.clearTokens();
  }
}
