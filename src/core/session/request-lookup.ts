import type { RequestedEvent } from "../../protocol/events.js";
import { asksTheSame } from "../../protocol/identity.js";
import { keepIfEqual, unsubscribeAll, type Store } from "../store.js";
import type { ConnectionState } from "./connection.js";
import type { LogView } from "./log-window.js";
import { refreshLog } from "./session-source.js";
import type { Session } from "./session.js";

export interface LookupOptions {
  poll?: boolean | undefined;
  /** The list around the card shows the connection's state, so the card need not. */
  ignoreConnection?: boolean | undefined;
}

export interface LookupResult {
  /** The log's own copy of the event. It has the exact text, and the `seq` that the app's may lack. */
  event?: RequestedEvent | undefined;
  /** The log does not have the event. It cannot be answered: its call id may be another call's. */
  isMissing?: boolean;
  connection?: ConnectionState | undefined;
  /** A long read stands between the card and the event, or between an answer and its sending. */
  isReading?: boolean;
}

/** Finds an app's event in a session's log, and follows the session while it has a subscriber. */
export class RequestLookup implements Store<LookupResult> {
  #session: Session;
  #event: RequestedEvent;
  #options: LookupOptions;
  #hasCheckedHead = false;
  #searched: { log: LogView; found: RequestedEvent | undefined } | undefined;
  #result: LookupResult | undefined;

  constructor(session: Session, event: RequestedEvent, options: LookupOptions) {
    this.#session = session;
    this.#event = event;
    this.#options = options;
  }

  getSnapshot = (): LookupResult => {
    const { log, connection, reading } = this.#session.getSnapshot();
    const event = this.#find(log);
    return (this.#result = keepIfEqual(this.#result, {
      event,
      isReading: event ? reading === "newer" : reading !== undefined,
      isMissing: !event && this.#hasCheckedHead && this.#isReadPast(log),
      connection: connection.error && !this.#options.ignoreConnection ? connection : undefined,
    }));
  };

  subscribe = (listener: () => void): (() => void) => {
    const lifetime = new AbortController();
    let isChecking = false;
    // The app's own stream may be ahead of this one, so look at the head before giving up.
    const checkHead = async () => {
      const { log } = this.#session.getSnapshot();
      if (isChecking || this.#hasCheckedHead || this.#find(log) || !this.#isReadPast(log)) return;
      isChecking = true;
      this.#hasCheckedHead = await refreshLog(this.#session, lifetime.signal);
      isChecking = false;
      listener();
    };
    const until = (log: LogView) => this.#isReadPast(log) || this.#find(log) !== undefined;
    const unsubscribe = unsubscribeAll(
      this.#session.follow({ poll: this.#options.poll, until }),
      this.#session.subscribe(listener),
      this.#session.subscribe(() => void checkHead()),
      () => lifetime.abort(),
    );
    void checkHead();
    return unsubscribe;
  };

  #isReadPast(log: LogView): boolean {
    return log.readBackTo <= (this.#event.seq ?? 0);
  }

  #find(log: LogView): RequestedEvent | undefined {
    if (this.#searched?.log === log) return this.#searched.found;
    const { seq, call_id, type } = this.#event;
    const candidate =
      typeof seq === "number"
        ? log.bySeq.get(seq)?.event
        : log.requests.findLast(({ event }) => asksTheSame(event, this.#event))?.event;
    const found = candidate?.call_id === call_id && candidate.type === type ? candidate : undefined;
    this.#searched = { log, found };
    return found;
  }
}
