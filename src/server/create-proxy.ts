import { LONGEST_TIMER_MS } from "../client/wait.js";
import { SubakoError } from "../protocol/error.js";
import { requirePass } from "./authorization.js";
import type { ProxyOptions } from "./options.js";
import { proxyRead } from "./proxy-read.js";
import { proxySettle } from "./proxy-settle.js";
import { errorReply, httpError, toResponse } from "./responses.js";
import { checkSameOrigin, matchRoute } from "./routes.js";
import { Upstream } from "./upstream.js";

function misconfigured(message: string): never {
  throw new SubakoError("misconfigured", `createProxy ${message}.`);
}

function refusalFor(error: unknown): Response {
  const known =
    error instanceof SubakoError ? error : httpError(400, "The request could not be read.");
  const { retryAfterMs } = known;
  return toResponse(
    errorReply(known),
    retryAfterMs === undefined ? {} : { "Retry-After": String(Math.ceil(retryAfterMs / 1000)) },
  );
}

/**
 * Creates a request handler that forwards the kit's four routes to Subako with your API key, under
 * any path prefix. The browser needs no credential, and your callbacks decide who may read and
 * answer.
 *
 * @throws A `SubakoError`, if the key or a required callback is missing.
 */
export function createProxy(options: ProxyOptions): (request: Request) => Promise<Response> {
  const { apiKey, maxStreamMs = 25_000 } = options;
  if (!apiKey?.trim()) misconfigured("needs an apiKey");
  for (const name of ["authorize", "authorizeSettle"] as const) {
    if (typeof options[name] !== "function")
      misconfigured(`needs ${name}: it lets nothing through by itself`);
  }
  if (!(maxStreamMs > 0 && maxStreamMs <= LONGEST_TIMER_MS))
    misconfigured(`takes a maxStreamMs from 1 to ${LONGEST_TIMER_MS}`);
  const upstream = new Upstream(apiKey.trim(), options);

  async function handle(request: Request): Promise<Response> {
    const route = matchRoute(request);
    if ("callId" in route) checkSameOrigin(request);
    await requirePass("authorize", () =>
      options.authorize({ request, sessionId: route.sessionId }),
    );
    return "callId" in route
      ? proxySettle(upstream, request, route, options)
      : proxyRead(upstream, request, route, maxStreamMs);
  }

  return async (request) => {
    const response = await handle(request).catch(refusalFor);
    if (!response.headers.has("Cache-Control")) response.headers.set("Cache-Control", "no-store");
    response.headers.set("X-Content-Type-Options", "nosniff");
    return response;
  };
}
