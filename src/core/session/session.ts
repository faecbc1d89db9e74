import type { QueryClient } from "@tanstack/query-core";
import type { Attempt } from "../request/submission.js";
import { closeDraft, standingOf } from "../request/request-state.js";
import { openTicket, type Ticket } from "../request/request-controller.js";
import type { SubakoClient } from "../../client/create-client.js";
import type { KeyedStore } from "../store.js";
import type { SubakoError } from "../../protocol/error.js";
import type { RequestedEvent } from "../../protocol/events.js";
import { CONNECTING, ConnectionMonitor, type ConnectionState } from "./connection.js";
import { Follower } from "./follower.js";
import { UNREAD, type LogView } from "./log-window.js";
import { Notifier, type Handlers } from "./notifier.js";

/** What a provider's sessions share. */
export interface Surroundings {
  client: SubakoClient;
  queries: QueryClient;
  attempts: KeyedStore<Attempt>;
  userKey: string | undefined;
  handlers: Handlers;
  /** Aborts when the provider goes, or its client or user changes. */
  signal: AbortSignal;
}

export interface SessionState {
  log: LogView;
  connection: ConnectionState;
}

/** What one reader asks of a session. */
export interface Interest {
  /** It can do without a stream. */
  poll?: boolean | undefined;
  /** It needs older pages until this holds. */
  until?: ((log: LogView) => boolean) | undefined;
}

export const NOT_STARTED: SessionState = { log: UNREAD, connection: CONNECTING };

let sessionsMade = 0;

/** One session under one provider. It follows the log for as long as anything is subscribed. */
export class Session {
  readonly id: string;
  /** Unlike `id`, it differs once the client or the person has changed. */
  readonly key = ++sessionsMade;
  readonly around: Surroundings;
  follower: Follower | undefined;
  #queryKey: readonly string[];
  #queryHash: string;
  #readers = new Map<() => void, Interest>();
  #tickets = new WeakMap<RequestedEvent, Ticket>();
  #scheduled = false;

  #monitor = new ConnectionMonitor(
    (connection) => this.#write({ connection }),
    (error) => this.reportError(error),
  );
  #notifier = new Notifier((handler, request) =>
    // Outside the follower's own stack, so that a handler which throws cannot stop it.
    queueMicrotask(() => this.around.handlers[handler]?.(request, this.id)),
  );

  constructor(id: string, around: Surroundings) {
    this.id = id;
    this.around = around;
    this.#queryKey = ["session", id];
    this.#queryHash = around.queries.defaultQueryOptions({ queryKey: this.#queryKey }).queryHash;
  }

  state = (): SessionState => this.#query()?.state.data ?? NOT_STARTED;

  subscribe(listener: () => void, interest: Interest): () => void {
    this.#readers.set(listener, interest);
    this.#schedule();
    return () => {
      this.#readers.delete(listener);
      this.#schedule();
    };
  }

  /** Its state in the query cache has changed. */
  notify(): void {
    for (const listener of this.#readers.keys()) listener();
  }

  retry = (): void => {
    this.#monitor.reset();
    this.follower?.retry();
  };

  ticket(event: RequestedEvent): Ticket {
    const { attempts, userKey } = this.around;
    const ticket = this.#tickets.get(event) ?? openTicket(attempts, userKey, this.id, event);
    this.#tickets.set(event, ticket);
    return ticket;
  }

  reportError(error: SubakoError): void {
    queueMicrotask(() => this.around.handlers.onError?.(error, this.id));
  }

  /** By its hash: a lookup by key hashes the key each time, and a removal by key reads every query. */
  #query() {
    return this.around.queries.getQueryCache().get<SessionState>(this.#queryHash);
  }

  /** Waits for React's whole commit, so that a remount or StrictMode restarts nothing. */
  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      if (this.#readers.size === 0) return this.#stop();
      this.follower ??= this.#start();
      this.follower.update([...this.#readers.values()].every(({ poll }) => poll));
    });
  }

  #start(): Follower {
    const follower: Follower = new Follower(this.around.client, this.id, {
      isDeepEnough: (log) =>
        this.#notifier.isCoveredBy(log) &&
        [...this.#readers.values()].every(({ until }) => until?.(log) ?? true),
      publish: (log, head) => this.follower === follower && this.#publish(log, head),
      report: (fault) => this.follower === follower && this.#monitor.report(fault),
    });
    return follower;
  }

  /** Drops what was read: shown again later, it could call a settled request pending. */
  #stop(): void {
    this.follower?.stop();
    this.follower = undefined;
    this.#monitor.reset();
    const query = this.#query();
    if (query) this.around.queries.getQueryCache().remove(query);
  }

  #publish(log: LogView, head: number): void {
    const before = this.state().log;
    if (log === before) return;
    for (const request of log.requests) {
      if (request.status === "pending" || before.bySeq.get(request.event.seq) === request) continue;
      // Here as well as in the card, which may not be mounted.
      const { attempt, draft } = this.ticket(request.event);
      closeDraft(request.event, standingOf(request, attempt.get()), draft);
    }
    this.#write({ log });
    this.#notifier.review(log, head);
  }

  #write(change: Partial<SessionState>): void {
    const before = this.state();
    const after = { ...before, ...change };
    if (after.log === before.log && after.connection === before.connection) return;
    this.around.queries.setQueryData(this.#queryKey, after);
  }
}
