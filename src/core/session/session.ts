import { hashKey, type QueryClient } from "@tanstack/react-query";
import type { SubakoClient } from "../../client/create-client.js";
import type { SubakoError } from "../../protocol/error.js";
import type { RequestedEvent } from "../../protocol/events.js";
import { RequestController } from "../request/request-controller.js";
import { isDoneWith } from "../request/request-state.js";
import { keepIfEqual, Subscribable, type Store } from "../store.js";
import type { UserScope } from "../user-scope.js";
import { ConnectionMonitor } from "./connection.js";
import { Follower } from "./follower.js";
import { EMPTY_LOG, type LogView } from "./log-window.js";
import { Notifier, type Handlers } from "./notifier.js";
import { RequestLookup, type LookupOptions } from "./request-lookup.js";
import { createSessionSource } from "./session-source.js";
import { NOT_STARTED, type SessionState } from "./session-state.js";

/** What a provider's sessions share. */
export interface SessionDependencies {
  /** Differs once the client or the user has changed. */
  readonly id: number;
  readonly client: SubakoClient;
  readonly queryClient: QueryClient;
  readonly user: UserScope;
  readonly handlers: Handlers;
  /** Aborts when the provider unmounts, or its client or user changes. */
  readonly signal: AbortSignal;
}

/** What one component needs of a session's log. */
export interface FollowOptions {
  /** It can do without a stream. */
  poll?: boolean | undefined;
  /** It needs older pages until this holds. */
  until?: ((log: LogView) => boolean) | undefined;
}

/** One session under one provider. Its state lives in the query cache, for as long as it is followed. */
export class Session extends Subscribable implements Store<SessionState> {
  readonly id: string;
  /** Unlike `id`, it differs once the client or the user has changed. */
  readonly key: string;
  readonly dependencies: SessionDependencies;
  readonly query: { queryKey: [string]; queryFn: () => Promise<SessionState> };
  follower: Follower | undefined;
  #queryHash: string;
  #needs = new Set<FollowOptions>();
  #controllers = new WeakMap<RequestedEvent, RequestController>();
  /** Requests that this person has answered, and may yet have to be told about. */
  #answeredSeqs = new Set<number>();
  #isUpdateScheduled = false;
  #unsubscribeFromUser: (() => void) | undefined;

  #connection = new ConnectionMonitor(
    (connection) => this.#setState({ connection }),
    (error) => this.reportError(error),
  );
  #notifier = new Notifier((handler, request) => {
    const controller = this.getController(request.event);
    controller.noteWatched();
    // Outside the follower's own stack, so that a handler which throws cannot stop it.
    queueMicrotask(() => {
      const { onRequest, onSettled } = this.dependencies.handlers;
      if (handler === "onRequest") return onRequest?.(request, this.id);
      const answeredElsewhere = controller.getSnapshot().answeredElsewhere ?? false;
      onSettled?.({ ...request, answeredElsewhere }, this.id);
    });
  });

  constructor(id: string, dependencies: SessionDependencies) {
    super();
    this.id = id;
    this.key = `${dependencies.id} ${id}`;
    this.dependencies = dependencies;
    this.query = {
      queryKey: [this.key],
      queryFn: async () => {
        const log = (await this.follower?.loadNewestPage()) ?? EMPTY_LOG;
        return { ...this.getSnapshot(), log };
      },
    };
    this.#queryHash = hashKey(this.query.queryKey);
  }

  getSnapshot = (): SessionState => this.#findQuery()?.state.data ?? NOT_STARTED;

  /** Follows the log until the returned function is called. All callers share one follower. */
  follow(options: FollowOptions): () => void {
    const need = { ...options };
    this.#needs.add(need);
    this.#scheduleUpdate();
    return () => {
      this.#needs.delete(need);
      this.#scheduleUpdate();
    };
  }

  retry = (): void => {
    this.#connection.reset();
    this.follower?.retry();
  };

  lookUp(event: RequestedEvent, options: LookupOptions): RequestLookup {
    return new RequestLookup(this, event, options);
  }

  /** The controller of a request in this session's log. A card may name a user of its own. */
  getController(event: RequestedEvent, user = this.dependencies.user): RequestController {
    const { user: providersUser } = this.dependencies;
    const controllers = user === providersUser ? this.#controllers : undefined;
    const controller =
      controllers?.get(event) ??
      new RequestController(
        event,
        createSessionSource(this, event),
        user.open(this.id, event, providersUser.submissions),
      );
    controllers?.set(event, controller);
    return controller;
  }

  noteAnswered({ seq }: RequestedEvent): void {
    if (seq !== undefined) this.#answeredSeqs.add(seq);
  }

  reportError(error: SubakoError): void {
    queueMicrotask(() => this.dependencies.handlers.onError?.(error, this.id));
  }

  /** Waits for React's whole commit, so that a remount or StrictMode restarts nothing. */
  #scheduleUpdate(): void {
    if (this.#isUpdateScheduled) return;
    this.#isUpdateScheduled = true;
    queueMicrotask(() => {
      this.#isUpdateScheduled = false;
      if (this.#needs.size === 0) return this.#stop();
      if (!this.follower) void this.#start();
      this.follower?.update(this.#canPoll());
    });
  }

  #canPoll(): boolean {
    return [...this.#needs].every(({ poll }) => poll);
  }

  async #start(): Promise<void> {
    const { user, queryClient } = this.dependencies;
    const follower: Follower = new Follower(
      {
        getClient: () => this.dependencies.client,
        sessionId: this.id,
        connection: this.#connection,
        isReadFarEnough: (log) =>
          this.#notifier.isCoveredBy(log) &&
          // These may have ended long ago, with text to hand back or a failure to show.
          [...user.getDraftSeqs(this.id), ...this.#answeredSeqs].every(
            (seq) => seq >= log.readBackTo,
          ) &&
          [...this.#needs].every(({ until }) => until?.(log) ?? true),
        onChange: (log) => {
          if (this.follower === follower && this.#setState({ log })) this.#onLogChange();
        },
        onRecovered: () => this.follower === follower && this.retry(),
        onReading: (reading) => this.follower === follower && this.#setState({ reading }),
      },
      this.#canPoll(),
    );
    this.follower = follower;
    this.#unsubscribeFromUser = user.subscribe(() => this.#onUserKnown());
    await queryClient.prefetchQuery(this.query);
    if (this.follower !== follower) return;
    this.notify();
    this.#onLogChange();
    follower.update();
  }

  /** Drops what was read: shown again later, it could call a settled request pending. */
  #stop(): void {
    this.follower?.stop();
    this.follower = undefined;
    this.#unsubscribeFromUser?.();
    this.#connection.reset();
    const query = this.#findQuery();
    if (query) this.dependencies.queryClient.getQueryCache().remove(query);
  }

  /** By hash: `getQueryData` hashes the key at each call, and `removeQueries` looks at every query. */
  #findQuery() {
    return this.dependencies.queryClient.getQueryCache().get<SessionState>(this.#queryHash);
  }

  /** The user's stored drafts have just been opened, and a token may only now be had. */
  #onUserKnown(): void {
    this.#onLogChange();
    if (this.getSnapshot().connection.error) this.retry();
    else this.follower?.update();
  }

  #onLogChange(): void {
    const { log } = this.getSnapshot();
    // Here as well as in the card, which may not be mounted.
    for (const seq of this.dependencies.user.getDraftSeqs(this.id)) {
      const request = log.bySeq.get(seq);
      if (request) this.getController(request.event).releaseDraft();
    }
    for (const seq of this.#answeredSeqs) {
      const request = log.bySeq.get(seq);
      if (request && isDoneWith(this.getController(request.event).getSnapshot()))
        this.#answeredSeqs.delete(seq);
    }
    const head = this.follower?.head;
    if (head !== undefined) this.#notifier.update(log, head);
  }

  /** Says whether anything changed. */
  #setState(change: Partial<SessionState>): boolean {
    const previous = this.getSnapshot();
    const next = keepIfEqual(previous, { ...previous, ...change });
    if (next === previous) return false;
    this.dependencies.queryClient.setQueryData(this.query.queryKey, next);
    this.notify();
    return true;
  }
}
