import { sleep } from "../client/wait.js";
import { SubakoError, tryParse } from "../protocol/error.js";
import type { Credential } from "./credentials.js";
import type { Fault, Faults } from "./faults.js";
import { idempotencyKey, readBody } from "./inputs.js";
import { envelope, refusal, respond, type JsonReply } from "./refusal.js";
import { ROUTES, type Call, type Route } from "./routes.js";
import { EventStream } from "./stream.js";
import type { HeldSession, World } from "./world.js";

interface Target {
  route: Route;
  url: URL;
  path: string;
  sessionId: string | undefined;
  callId: string | undefined;
}

/** A refusal as a reply. Anything else is a fault of the mock's, and goes on up. */
function refused(error: unknown): JsonReply {
  if (error instanceof SubakoError) return envelope(error);
  if (error instanceof RangeError) return envelope(refusal(400, "The body is nested too deeply."));
  throw error;
}

function targetOf({ method, url: href }: Request): Target {
  const url = new URL(href);
  // Whatever comes before `/v1/` is a proxy's own path.
  const path = /\/v1\/((?:sessions|agents)\b.*)$/.exec(url.pathname)?.[1] ?? "";
  const route = ROUTES.find(
    (candidate) => candidate.method === method && candidate.path.test(path),
  );
  if (!route) throw refusal(404, `There is no route ${method} ${url.pathname}.`);
  try {
    const ids = route.path.exec(path)?.groups ?? {};
    const [sessionId, callId] = [ids.sessionId, ids.callId].map(
      (id) => id && decodeURIComponent(id),
    );
    return { route, url, path: `/v1/${path}`, sessionId, callId };
  } catch {
    throw refusal(400, "The path has a malformed escape.");
  }
}

function sessionFor(world: World, credential: Credential, sessionId = ""): HeldSession {
  const held = world.sessions.get(sessionId);
  const isOthers = "sessionId" in credential && credential.sessionId !== sessionId;
  if (!held || isOthers) throw refusal(404, "There is no such session.");
  world.expire(held);
  return held;
}

function checkAccess(world: World, credential: Credential, { route, sessionId }: Target): void {
  if ("permissions" in credential) {
    const lacking = route.needs.find((needed) => !credential.permissions.includes(needed));
    if (lacking) throw refusal(403, `This credential lacks the permission ${lacking}.`);
  }
  if (sessionId !== undefined) sessionFor(world, credential, sessionId);
  if (route.keysOnly && "sessionId" in credential) {
    throw refusal(403, "This route takes an API key, and not a session token.");
  }
}

/** Answers a POST once for each idempotency key, and after that repeats the first reply. */
function answerOnce(call: Call, { route, path }: Target): Response | EventStream {
  const { world, request, body } = call;
  const key = request.method === "POST" ? idempotencyKey(request) : undefined;
  const asked = `${path} ${body}`;
  const first = key === undefined ? undefined : world.replies.get(key);
  if (first?.request === asked) return respond(first.reply, { "Idempotency-Replayed": "true" });
  if (first) throw refusal(409, "This Idempotency-Key was used for another request.");

  let reply: ReturnType<Route["answer"]>;
  try {
    reply = route.answer(call);
  } catch (error) {
    reply = refused(error);
  }
  if (reply instanceof EventStream) return reply;
  // A malformed request changes nothing, so it does not use up its key.
  if (key !== undefined && reply.status !== 400) {
    world.replies.set(key, { request: asked, reply: reply.replay ?? reply });
  }
  return respond(reply);
}

function answer(
  world: World,
  request: Request,
  target: Target,
  body: string,
  fault?: Fault,
): Response {
  if (fault?.type === "status") {
    const { status, retryAfter, body: own } = fault;
    const headers: Record<string, string> =
      retryAfter === undefined ? {} : { "Retry-After": `${retryAfter}` };
    const bodiless = [204, 205, 304].includes(status);
    if (own !== undefined || bodiless)
      return new Response(bodiless ? null : own, { status, headers });
    return respond(envelope(refusal(status, `The mock was told to answer ${status}.`)), headers);
  }

  const credential = world.credentials.identify(request);
  if (fault?.type === "expired_token") {
    if ("sessionId" in credential) credential.expiresAt = 0;
    throw refusal(401, "This credential has expired.");
  }
  checkAccess(world, credential, target);
  const { url, sessionId, callId = "" } = target;
  const held = () => sessionFor(world, credential, sessionId);
  const reply = answerOnce({ world, request, query: url.searchParams, body, callId, held }, target);
  if (!(reply instanceof EventStream)) return reply;

  if (fault?.type === "stalled_stream") reply.stalled = true;
  if (fault?.type === "dropped_stream" || fault?.type === "lost_reply") reply.close();
  const headers = { "Content-Type": "text/event-stream", "Cache-Control": "no-cache" };
  return new Response(reply.body, { headers });
}

/** Subako's API. A request that gets no reply gets `Response.error()`. */
export async function handle(world: World, faults: Faults, request: Request): Promise<Response> {
  let target: Target;
  let body: string;
  try {
    target = targetOf(request);
    body = await readBody(request);
  } catch (error) {
    return respond(refused(error));
  }

  const { delayMs, fault } = faults.strike(target.route.name, target.sessionId);
  if (delayMs > 0) await sleep(delayMs, request.signal).catch(() => {});
  if (fault?.type === "offline" || request.signal.aborted) return Response.error();

  let response: Response;
  try {
    response = answer(world, request, target, body, fault);
  } catch (error) {
    response = respond(refused(error));
  }
  if (request.method === "POST") {
    const { path, sessionId, callId } = target;
    const key = request.headers.get("Idempotency-Key") ?? undefined;
    const { status } = response;
    world.posted.push({
      path,
      sessionId,
      callId,
      body: tryParse(body),
      idempotencyKey: key,
      status,
    });
    world.changed();
  }
  return fault?.type === "lost_reply" ? Response.error() : response;
}
