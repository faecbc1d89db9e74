import { childController } from "../client/wait.js";
import type { ReadRoute } from "./routes.js";
import { pickHeaders, type Upstream } from "./upstream.js";

const QUERY = new Set(["limit", "order", "after_seq", "before_seq"]);
/** Asks whatever else stands between here and the browser not to hold a stream back. */
const UNBUFFERED = { "Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no" };

/** Passes a stream on as it comes, and ends it cleanly after a time, or when either side has gone. */
function relay(
  source: ReadableStream<Uint8Array>,
  lifetime: AbortController,
  maxMs: number,
  request: Request,
) {
  const reader = source.getReader();
  const timer = setTimeout(() => lifetime.abort(), maxMs);
  const stop = () => {
    clearTimeout(timer);
    request.signal.removeEventListener("abort", stop);
    // Not awaited: under some interceptors it never settles. It also ends a read that is waiting.
    reader.cancel().catch(() => {});
  };
  if (lifetime.signal.aborted) stop();
  lifetime.signal.addEventListener("abort", stop);
  // The request itself stays referenced: in Node, its signal stops firing once it is garbage collected.
  request.signal.addEventListener("abort", stop);

  let isCancelled = false;
  return new ReadableStream<Uint8Array>({
    async pull(output) {
      // To the client, any end of a stream means to reconnect.
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (isCancelled) return;
      if (value) return output.enqueue(value);
      lifetime.abort();
      output.close();
    },
    cancel() {
      isCancelled = true;
      lifetime.abort();
    },
  });
}

/** A page or the stream, byte for byte. It ends with the browser's request. */
export async function proxyRead(
  upstream: Upstream,
  request: Request,
  { sessionId, kind }: ReadRoute,
  maxStreamMs: number,
) {
  const query = new URLSearchParams(
    [...new URL(request.url).searchParams].filter(([name]) => QUERY.has(name)),
  );
  const lifetime = childController(request.signal);
  const { body, headers } = await upstream.send(
    sessionId,
    `${kind}${query.size > 0 ? "?" : ""}${query}`,
    {
      method: "GET",
      headers: pickHeaders(request.headers, ["Accept", "Last-Event-ID"]),
      signal: lifetime.signal,
    },
  );
  const type = pickHeaders(headers, ["Content-Type"]);
  if (kind === "events" || !body) return new Response(body, { headers: type });
  return new Response(relay(body, lifetime, maxStreamMs, request), {
    headers: { ...type, ...UNBUFFERED },
  });
}
