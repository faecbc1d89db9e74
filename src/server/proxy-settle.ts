import type { Reply } from "../protocol/bodies.js";
import { SubakoError } from "../protocol/error.js";
import { isResolved } from "../protocol/events.js";
import { canonical } from "../protocol/identity.js";
import { quoteUnsafeNumbers } from "../protocol/json-text.js";
import { parseTree, walkTree } from "../protocol/json-tree.js";
import { isObject, tryParse } from "../protocol/json.js";
import { parseLogged } from "../protocol/parse-event.js";
import { randomId } from "../protocol/random-id.js";
import { endedWith } from "../protocol/recorded-answers.js";
import { isAnswer, statusAfter } from "../protocol/requests.js";
import { requirePass } from "./authorization.js";
import { findRequest, hasChanged, type FoundRequest } from "./find-request.js";
import type { ProxyOptions } from "./options.js";
import { parseDecision, parseInputResponse, readBody } from "./request-body.js";
import { httpError } from "./responses.js";
import type { SettleRoute } from "./routes.js";
import { pickHeaders, type Upstream } from "./upstream.js";

const UPSTREAM_TIMEOUT_MS = 30_000;
/** Less than the client waits, so that the reason reaches the card. */
const BODY_TIMEOUT_MS = 6000;
const TYPES = { approvals: "approval_requested", inputs: "input_requested" };

/** The answer in a body. Its text goes on unchanged, so it must not be open to another reading. */
function parseAnswer(text: string, { kind }: SettleRoute): Reply {
  const exact = tryParse(text) === undefined ? text : quoteUnsafeNumbers(text);
  const body = kind === "inputs" ? parseInputResponse(exact) : parseDecision(exact);
  const tree = parseTree(text);
  let hasRepeat = false;
  if (tree)
    walkTree(
      tree,
      (node) => (hasRepeat ||= node.isRepeat),
      (node) => node.children,
    );
  // A null message is the same as none.
  const whole = tryParse(exact);
  const given =
    isObject(whole) && whole.message === null ? { ...whole, message: undefined } : whole;
  if (tree && !hasRepeat && canonical(given) === canonical(body)) return body;
  throw httpError(
    400,
    "The body repeats a key, has one that Subako does not define, or is nested too deeply.",
  );
}

/** Throws unless this answer may go on: to a request that waits, or as a retry of the one that settled it. */
function checkAnswerable(
  found: FoundRequest | undefined,
  route: SettleRoute,
  body: Reply,
  hasKey: boolean,
): asserts found {
  if (found?.event.type !== TYPES[route.kind] || (found.settledBy && !isAnswer(found.settledBy))) {
    throw httpError(404, "Nothing is pending for this call.");
  }
  const { event, settledBy } = found;
  if (
    settledBy &&
    !(hasKey && endedWith({ event, settledBy, status: statusAfter(settledBy) }, body))
  ) {
    throw httpError(409, "This call is already settled.");
  }
  // Its `arguments` are empty, so `authorizeSettle` could not judge them.
  if (event.unreadable && "decision" in body && body.decision === "allow") {
    throw httpError(400, "This request cannot be read, so it cannot be allowed.");
  }
}

async function post(
  upstream: Upstream,
  { sessionId, kind, callId }: SettleRoute,
  text: string,
  key: string,
) {
  const attempt = async () => {
    const response = await upstream.send(sessionId, `${kind}/${encodeURIComponent(callId)}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Idempotency-Key": key },
      body: text,
      // Not the browser's signal: a settle that has begun is finished, and reported.
      signal: AbortSignal.timeout(UPSTREAM_TIMEOUT_MS),
    });
    const reply = await response
      .text()
      .catch((error: unknown) => Promise.reject(upstream.toPublicError(error)));
    return {
      reply,
      headers: pickHeaders(response.headers, ["Content-Type", "Idempotency-Replayed"]),
    };
  };
  // The browser may learn from the log that its answer arrived, and then never retry for `onSettled` to hear.
  return attempt().catch((error: unknown) =>
    error instanceof SubakoError && error.status === 502 ? attempt() : Promise.reject(error),
  );
}

/** A body that the app's own parser has already read never ends. */
function readBodyInTime(request: Request): Promise<string> {
  const message = "The body did not arrive. Is the proxy mounted after a body parser?";
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(httpError(400, message)), BODY_TIMEOUT_MS);
    readBody(request)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}

/** Settles a request, if the app allows this person that answer to it. */
export async function proxySettle(
  upstream: Upstream,
  request: Request,
  route: SettleRoute,
  options: ProxyOptions,
) {
  const { sessionId } = route;
  const text = await readBodyInTime(request);
  const body = parseAnswer(text, route);
  const key = request.headers.get("Idempotency-Key");
  const client = upstream.createClient();
  const rethrow = (error: unknown) => Promise.reject(upstream.toPublicError(error));

  const found = await findRequest(client, route).catch(rethrow);
  checkAnswerable(found, route, body, key !== null);
  await requirePass("authorizeSettle", () =>
    options.authorizeSettle({ request, sessionId, event: found.event, body }),
  );
  // The route names only the call, which may have been asked about again in the meantime.
  if (await hasChanged(client, route, found).catch(rethrow))
    throw httpError(409, "This request has changed.");

  const { reply, headers } = await post(upstream, route, text, key ?? randomId());
  const event = parseLogged(reply);
  try {
    if (event && isResolved(event)) await options.onSettled?.({ request, sessionId, event });
  } catch (error) {
    console.error("subako-kit: the proxy's onSettled threw. The answer stands.", error);
  }
  return new Response(reply, { headers });
}
