import { sleep } from "../client/wait.js";
import { SubakoError } from "../protocol/error.js";
import { tryParse } from "../protocol/json.js";
import { readBody } from "../server/request-body.js";
import type { Credential } from "./credentials.js";
import type { Fault, Faults } from "./faults.js";
import type { SessionEntry, MockState } from "./mock-state.js";
import { parseIdempotencyKey } from "./parse-request.js";
import { errorReply, httpError, toResponse, type JsonReply } from "../server/responses.js";
import { checkSessionId } from "../server/routes.js";
import { ROUTES, type Route, type RouteContext } from "./routes.js";
import { EventStream } from "./stream.js";

interface RouteMatch {
  route: Route;
  url: URL;
  path: string;
  sessionId: string | undefined;
  callId: string | undefined;
}

/** Turns an HTTP error into a reply. Anything else is a bug in the mock, and is rethrown. */
function replyForError(error: unknown): JsonReply {
  if (error instanceof SubakoError) return errorReply(error);
  if (error instanceof RangeError)
    return errorReply(httpError(400, "The body is nested too deeply."));
  throw error;
}

function matchRoute({ method, url: href }: Request): RouteMatch {
  const url = new URL(href);
  // Whatever comes before `/v1/` is a proxy's own path.
  const path = /\/v1\/((?:sessions|agents)\b.*)$/.exec(url.pathname)?.[1] ?? "";
  const route = ROUTES.find(
    (candidate) => candidate.method === method && candidate.path.test(path),
  );
  if (!route) throw httpError(404, `There is no route ${method} ${url.pathname}.`);
  try {
    const ids = route.path.exec(path)?.groups ?? {};
    const [sessionId, callId] = [ids.sessionId, ids.callId].map(
      (id) => id && decodeURIComponent(id),
    );
    return { route, url, path: `/v1/${path}`, sessionId, callId };
  } catch {
    throw httpError(400, "The path has a malformed escape.");
  }
}

function requireSession(state: MockState, credential: Credential, sessionId = ""): SessionEntry {
  checkSessionId(sessionId);
  const entry = state.sessions.get(sessionId);
  const isOtherSession = "sessionId" in credential && credential.sessionId !== sessionId;
  if (!entry || isOtherSession) throw httpError(404, "There is no such session.");
  state.expireRequests(entry);
  return entry;
}

function checkAccess(
  state: MockState,
  credential: Credential,
  { route, sessionId }: RouteMatch,
): void {
  if ("permissions" in credential) {
    const missing = route.permissions.find((needed) => !credential.permissions.includes(needed));
    if (missing) throw httpError(403, `This credential lacks the permission ${missing}.`);
  }
  if (sessionId !== undefined) requireSession(state, credential, sessionId);
  if (route.keysOnly && "sessionId" in credential) {
    throw httpError(403, "This route takes an API key, and not a session token.");
  }
}

/** Answers a POST once for each idempotency key, and after that repeats the first reply. */
function handleIdempotently(
  context: RouteContext,
  { route, path, sessionId }: RouteMatch,
): Response | EventStream {
  const { state, request, body } = context;
  const given = request.method === "POST" ? parseIdempotencyKey(request) : undefined;
  // A key is scoped to its session or, where there is none yet, to its caller.
  const key = given && `${sessionId ?? request.headers.get("Authorization")} ${given}`;
  const signature = `${path} ${body}`;
  const first = key === undefined ? undefined : state.idempotentReplies.get(key);
  if (first?.request === signature)
    return toResponse(first.reply, { "Idempotency-Replayed": "true" });
  if (first) throw httpError(409, "This Idempotency-Key was used for another request.");

  // A failure throws, and so does not use up its key.
  const reply = route.handler(context);
  if (reply instanceof EventStream) return reply;
  if (key !== undefined)
    state.idempotentReplies.set(key, { request: signature, reply: reply.replay ?? reply });
  return toResponse(reply);
}

function dispatch(
  state: MockState,
  request: Request,
  match: RouteMatch,
  body: string,
  fault?: Fault,
): Response {
  if (fault?.type === "status") {
    const { status, retryAfter, body: faultBody } = fault;
    const headers: Record<string, string> =
      retryAfter === undefined ? {} : { "Retry-After": `${retryAfter}` };
    const bodiless = [204, 205, 304].includes(status);
    if (faultBody !== undefined || bodiless)
      return new Response(bodiless ? null : faultBody, { status, headers });
    return toResponse(
      errorReply(httpError(status, `The mock was told to answer ${status}.`)),
      headers,
    );
  }

  const credential = state.credentials.authenticate(request);
  if (fault?.type === "expired_token") {
    if ("sessionId" in credential) credential.expiresAt = 0;
    throw httpError(401, "This credential has expired.");
  }
  checkAccess(state, credential, match);
  const { url, sessionId, callId = "" } = match;
  const getSession = () => requireSession(state, credential, sessionId);
  const reply = handleIdempotently(
    { state, request, credential, query: url.searchParams, body, callId, getSession },
    match,
  );
  if (!(reply instanceof EventStream)) return reply;

  if (fault?.type === "stalled_stream") reply.stalled = true;
  if (fault?.type === "dropped_stream" || fault?.type === "lost_reply") reply.close();
  const headers = { "Content-Type": "text/event-stream", "Cache-Control": "no-cache" };
  return new Response(reply.body, { headers });
}

/** Subako's API. A request that gets no reply gets `Response.error()`. */
export async function handle(
  state: MockState,
  faults: Faults,
  request: Request,
): Promise<Response> {
  let match: RouteMatch;
  let body: string;
  try {
    match = matchRoute(request);
    body = await readBody(request);
  } catch (error) {
    return toResponse(replyForError(error));
  }

  const { delayMs, fault } = faults.consume(match.route.name, match.sessionId);
  if (delayMs > 0) await sleep(delayMs, request.signal).catch(() => {});
  if (fault?.type === "offline" || request.signal.aborted) return Response.error();

  let response: Response;
  try {
    response = dispatch(state, request, match, body, fault);
  } catch (error) {
    response = toResponse(replyForError(error));
  }
  if (request.method === "POST") {
    const { path, sessionId, callId } = match;
    const key = request.headers.get("Idempotency-Key") ?? undefined;
    const { status } = response;
    state.posted.push({
      path,
      sessionId,
      callId,
      body: tryParse(body),
      idempotencyKey: key,
      status,
    });
    state.notify();
  }
  return fault?.type === "lost_reply" ? Response.error() : response;
}
