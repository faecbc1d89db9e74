import { errorReply, httpError, toResponse } from "../server/responses.js";

const LOCALHOST = /^https?:\/\/(([^/:]+\.)?localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Answers a browser only if its origin is allowed. Without a list, that means localhost. */
export async function withCors(
  request: Request,
  allowed: readonly string[] | undefined,
  next: () => Promise<Response>,
): Promise<Response> {
  const origin = request.headers.get("Origin");
  if (origin === null) return next();
  if (!(allowed ? allowed.includes("*") || allowed.includes(origin) : LOCALHOST.test(origin))) {
    // With no CORS headers, a page's `fetch` sees this as a network failure.
    return toResponse(
      errorReply(httpError(403, "This origin is not in the agent's allowed_origins.")),
    );
  }

  const preflight = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, DELETE",
    "Access-Control-Allow-Headers":
      "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, Subako-User-Agent",
  };
  const response =
    request.method === "OPTIONS"
      ? new Response(null, { status: 204, headers: preflight })
      : await next();
  if (response.type === "error") return response;
  response.headers.set("Access-Control-Allow-Origin", origin);
  response.headers.set("Access-Control-Expose-Headers", "Retry-After, Idempotency-Replayed");
  response.headers.set("Vary", "Origin");
  return response;
}
