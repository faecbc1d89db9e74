import { httpError } from "./responses.js";

export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const PATH = /\/v1\/sessions\/([^/]+)\/(?:(events(?:\/stream)?)|(approvals|inputs)\/([^/]+))$/;

export interface ReadRoute {
  sessionId: string;
  kind: "events" | "events/stream";
}

export interface SettleRoute {
  sessionId: string;
  kind: "approvals" | "inputs";
  callId: string;
}

export function checkSessionId(id: string): void {
  if (!UUID.test(id)) throw httpError(400, "A session id must be a UUID.");
}

function decodeCallId(escaped: string): string {
  try {
    return decodeURIComponent(escaped);
  } catch {
    throw httpError(400, "The path has a malformed escape.");
  }
}

/** One of the kit's four routes, under any prefix. A URL has no dot segments, however they were escaped. */
export function matchRoute({ method, url }: Request): ReadRoute | SettleRoute {
  const [, id, read, settle, callId] = PATH.exec(new URL(url).pathname) ?? [];
  if (!id || method !== (read ? "GET" : "POST"))
    throw httpError(404, "This proxy does not serve that route.");
  checkSessionId(id);
  const sessionId = id.toLowerCase();
  if (!callId) return { sessionId, kind: read === "events" ? "events" : "events/stream" };
  return {
    sessionId,
    kind: settle === "inputs" ? "inputs" : "approvals",
    callId: decodeCallId(callId),
  };
}

/** The proxy goes by cookies, so another site must not be able to make a browser post to it. */
export function checkSameOrigin({ headers, url }: Request): void {
  const [site, origin] = [headers.get("Sec-Fetch-Site"), headers.get("Origin")];
  // A browser sends the first only to HTTPS and localhost. Behind another proxy, the URL may be an inner one.
  const hosts = [headers.get("X-Forwarded-Host"), headers.get("Host"), new URL(url).host];
  const isOwnOrigin =
    origin === null || (URL.canParse(origin) && hosts.includes(new URL(origin).host));
  if (site ? site !== "same-origin" : !isOwnOrigin)
    throw httpError(403, "An answer must come from this site's own pages.");
  if (!/^application\/json\s*(;|$)/i.test(headers.get("Content-Type") ?? "")) {
    throw httpError(415, "The body must be sent as application/json.");
  }
}
