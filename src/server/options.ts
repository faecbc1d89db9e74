import type { Reply } from "../protocol/bodies.js";
import type { Logged, RequestedEvent, ResolvedEvent } from "../protocol/events.js";

/** What `authorize` is given. */
export interface AuthorizeContext {
  /** The browser's request, for its cookies and headers. */
  request: Request;
  /** A UUID, in lower case. */
  sessionId: string;
}

/** What `authorizeSettle` is given. */
export interface SettleContext extends AuthorizeContext {
  /** The request that is being answered. It comes from Subako's log, and never from the browser. */
  event: Logged<RequestedEvent>;
  /** The answer. An integer past 2^53 is a string of its digits. */
  body: Reply;
}

/** What `onSettled` is given. */
export interface SettledContext extends AuthorizeContext {
  /** The event that recorded the answer. */
  event: Logged<ResolvedEvent>;
}

type MaybePromise<T> = T | Promise<T>;

/** The options of `createProxy`. */
export interface ProxyOptions {
  /** A key with `session.read` and `session.manage`. It never leaves the server. */
  apiKey: string | undefined;
  /** Asked for every request, before Subako is called. Only `true` passes. */
  authorize: (context: AuthorizeContext) => MaybePromise<boolean | { refuse: string }>;
  /** Asked next for an answer. Only `true` passes. The card shows the message of `{ refuse }`. */
  authorizeSettle: (context: SettleContext) => MaybePromise<boolean | { refuse: string }>;
  /** Awaited before the reply, and its throwing changes nothing. A retry may call it again for the same `event.seq`. */
  onSettled?: ((context: SettledContext) => unknown) | undefined;
  /** Default: Subako's own. */
  baseUrl?: string | undefined;
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** A stream ends after this long, so that access is checked again. Default: 25,000. */
  maxStreamMs?: number | undefined;
}
