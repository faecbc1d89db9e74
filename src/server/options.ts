import type { Reply } from "../protocol/bodies.js";
import type { Logged, RequestedEvent, ResolvedEvent } from "../protocol/events.js";

/** The argument of `authorize`. */
export interface AuthorizeContext {
  /** The browser's request, for its cookies and headers. */
  request: Request;
  /** The session's id: a UUID, in lower case. */
  sessionId: string;
}

/** The argument of `authorizeSettle`. */
export interface SettleContext extends AuthorizeContext {
  /** The request that is being answered. It comes from Subako's log, and never from the browser. */
  event: Logged<RequestedEvent>;
  /**
   * The answer: a `Decision` or an `InputResponse`. An integer past 2^53 is a string of its digits.
   */
  body: Reply;
}

/** The argument of the proxy's `onSettled`. */
export interface SettledContext extends AuthorizeContext {
  /** The event that recorded the answer. */
  event: Logged<ResolvedEvent>;
}

type MaybePromise<T> = T | Promise<T>;

/** The options of `createProxy`. */
export interface ProxyOptions {
  /** A key with `session.read` and `session.manage`. It never leaves the server. */
  apiKey: string | undefined;
  /** Called for every request, before it goes to Subako. Only `true` allows it. */
  authorize: (context: AuthorizeContext) => MaybePromise<boolean | { refuse: string }>;
  /**
   * Called after `authorize` for each answer. Only `true` allows it. The card shows the message in
   * `{ refuse }`.
   */
  authorizeSettle: (context: SettleContext) => MaybePromise<boolean | { refuse: string }>;
  /**
   * Called when an answer is recorded, and awaited before the response. An error from it does not
   * change the response. A retry may call it again with the same `event.seq`.
   */
  onSettled?: ((context: SettledContext) => unknown) | undefined;
  /** The URL of the Subako API. Default: `https://api.us.cloud.subako.ai`. */
  baseUrl?: string | undefined;
  /** A custom `fetch`, for calls to Subako. Default: the global `fetch`. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** A stream ends after this long, so that access is checked again. Default: 25,000. */
  maxStreamMs?: number | undefined;
}
