// @vitest-environment node
// The client alone, over real HTTP on loopback.
import { createClient, SubakoError } from "subako-kit/client";
import { createMockSubako } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const ALLOW = { decision: "allow" };

async function served(options = {}, handle) {
  const mock = createMockSubako();
  const session = mock.createSession();
  const seen = [];
  const server = await serveMock({
    handle: async (request) => {
      seen.push(request);
      return (await handle?.(request)) ?? mock.handle(request);
    },
  });
  onTestFinished(server.close);
  const getToken = vi.fn(async () => session.mintToken());
  const client = createClient({ baseUrl: `${server.url}/`, getToken, ...options });
  return { mock, session, client, getToken, seen, url: server.url };
}

async function take(events, count) {
  const taken = [];
  for await (const event of events) if (taken.push(event) === count) break;
  return taken;
}
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

test("settles a call with any id, and repeats a lost reply under the same key", async () => {
  const { mock, session, client } = await served();
  const call_id = "a/b?c#d %2F 返";
  session.requestApproval({ call_id });
  mock.failNext({ type: "lost_reply" });
  expect(await client.resolveApproval(session.id, call_id, ALLOW)).toMatchObject({
    call_id,
    decision: "allow",
  });
  expect(mock.posted.map(({ status, idempotencyKey }) => [status, idempotencyKey])).toEqual(
    Array(2).fill([200, mock.posted[0].idempotencyKey]),
  );
});

test.each([
  [{ headers: { "X-Key": "secret\nvalue" } }, {}],
  [{}, { idempotencyKey: "secret-鍵" }],
])("refuses a header that HTTP cannot carry, and does not quote it (%#)", async (options, rest) => {
  const { session, client, seen } = await served(options);
  await expect(client.resolveApproval(session.id, "c", ALLOW, rest)).rejects.toMatchObject({
    code: "misconfigured",
    message: expect.not.stringContaining("secret"),
    mayHaveArrived: false,
  });
  expect(seen).toEqual([]);
});

test.each(["..", ".", "", "\uD800"])(
  "refuses the id %j, which a URL would turn into another route",
  async (id) => {
    const { session, client, seen } = await served();
    await expect(client.resolveApproval(session.id, id, ALLOW)).rejects.toMatchObject({
      code: "misconfigured",
    });
    expect(seen).toEqual([]);
  },
);

test.each([
  [{ status: 404 }, { code: "not_found", status: 404, mayHaveArrived: false }, 1],
  [
    { status: 400, body: '{"error":{"code":"brand_new","message":"Hm."}}' },
    { code: "brand_new", message: "Hm." },
    1,
  ],
  [{ status: 502, body: "<html>" }, { code: "http_error", status: 502, mayHaveArrived: true }, 2],
  [{ status: 200, body: "<html>" }, { code: "invalid_response", mayHaveArrived: true }, 2],
  [{ status: 429, retryAfter: 3600 }, { code: "too_many_requests", retryAfterMs: 3_600_000 }, 1],
])("turns %j into a typed error", async (fault, fields, tries) => {
  const { mock, session, client, seen } = await served({ maxRetries: 1 });
  mock.failAlways({ type: "status", ...fault });
  const error = await client.resolveApproval(session.id, "call", ALLOW).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SubakoError);
  expect(error).toMatchObject(fields);
  expect(seen).toHaveLength(tries);
});

test("a Retry-After date counts for a minute at most, since the clock may be wrong", async () => {
  const headers = { "Retry-After": new Date(Date.now() + 25 * 3_600_000).toUTCString() };
  const { session, client } = await served({}, () => new Response("", { status: 503, headers }));
  await expect(client.listEvents(session.id)).rejects.toMatchObject({ retryAfterMs: 60_000 });
});

describe("tokens", () => {
  test("an expired one is fetched afresh once, for all callers on all routes", async () => {
    const { session, client, getToken } = await served();
    const { event } = session.requestApproval();
    await client.listEvents(session.id);
    session.expireTokens();
    await Promise.all([
      client.listEvents(session.id),
      client.resolveApproval(session.id, event.call_id, ALLOW),
      take(client.streamEvents(session.id, { afterSeq: 0 }), 1),
    ]);
    expect(getToken).toHaveBeenCalledTimes(2);
  });

  test("a second 401 is final", async () => {
    const { session, client, seen } = await served({ getToken: () => "sbk_st_unknown" });
    await expect(take(client.streamEvents(session.id, { afterSeq: 0 }), 1)).rejects.toMatchObject({
      status: 401,
    });
    expect(seen).toHaveLength(2);
  });

  test("one that is not a string is refused, and not quoted", async () => {
    const { session, client } = await served({ getToken: () => "sbk_st_secret\nX: 1" });
    await expect(client.listEvents(session.id)).rejects.toThrow(
      /^getToken must return the session token as a string\.$/,
    );
  });

  test("with no getToken none is sent, and a baseUrl is needed", async () => {
    const { session, client, seen } = await served({
      getToken: undefined,
      headers: { "X-CSRF": "1" },
    });
    await expect(client.listEvents(session.id)).rejects.toMatchObject({ status: 401 });
    expect(
      seen.map(({ headers }) => [headers.get("Authorization"), headers.get("X-CSRF")]),
    ).toEqual([[null, "1"]]);
    expect(() => createClient({})).toThrow(/needs getToken/);
    expect(() => createClient({ baseUrl: "/", timeoutMs: Infinity })).toThrow(/timeoutMs/);
  });

  test("an API key works on a server, and in a browser is refused before it is sent", async () => {
    const { mock, session, url, seen } = await served();
    const byToken = createClient({ baseUrl: url, getToken: () => mock.apiKey });
    const byHeader = createClient({
      baseUrl: url,
      headers: { authorization: `Bearer ${mock.apiKey}` },
    });
    await byToken.listEvents(session.id);
    vi.stubGlobal("document", undefined);
    for (const client of [byToken, byHeader])
      await expect(client.listEvents(session.id)).rejects.toThrow(/mint a session token/);
    expect(seen).toHaveLength(1);
    await mock.createClient({ getToken: () => mock.apiKey }).listEvents(session.id);
  });
});

describe("the stream", () => {
  const sse = (chunks) => (request) =>
    request.url.includes("/stream") ? new Response(ReadableStream.from(chunks)) : undefined;

  test("reads frames that are cut at every byte, and passes over what is no event", async () => {
    const asked =
      '{"seq":5,"type":"approval_requested","call_id":"c","server":"s","tool":"返金😀",\r\ndata: "arguments":{"n":1.50}}';
    const text = [
      "\uFEFFid: 0\r\n\r\n: comment\r\n\r\nretry: 10\n\n",
      'event: delta\ndata: {"seq":99,"type":"delta"}\n\n',
      "id: 3\ndata: not json\n\n",
      'id: 4\nevent: brand_new\ndata: {"seq":4,"type":"brand_new"}\r\r',
      `id: 5\r\ndata: ${asked}\r\n\r\n`.repeat(2),
      'id: 6\ndata: {"seq":6,"type":"run_failed"}\n\n',
    ].join("");
    const bytes = [...Buffer.from(text)].map((byte) => Uint8Array.of(byte));
    // Handed over directly, since a socket would join the bytes up again.
    const client = createClient({
      baseUrl: "http://subako.invalid",
      fetch: async (url) => sse(bytes)({ url }),
    });
    expect(await take(client.streamEvents("s", { afterSeq: 0 }), 3)).toMatchObject([
      { seq: 4, type: "brand_new" },
      { seq: 5, tool: "返金😀", arguments_text: '{"n":1.50}' },
      { seq: 6 },
    ]);
  });

  test("starts at the head, resumes after a drop, and closes its connection on abort", async () => {
    const { session, client } = await served();
    const controller = new AbortController();
    const events = take(client.streamEvents(session.id, { signal: controller.signal }), Infinity);
    await eventually(() => expect(session.openStreams).toBe(1));
    session.dropStreams();
    const seq = session.append({ type: "custom" });
    await eventually(() => expect(session.openStreams).toBe(1));
    controller.abort();
    expect(await events).toMatchObject([{ seq }]);
    await eventually(() => expect(session.openStreams).toBe(0));
  });

  test("closes its connection when its loop is left", async () => {
    const { session, client } = await served();
    await take(client.streamEvents(session.id, { afterSeq: 0 }), 1);
    await eventually(() => expect(session.openStreams).toBe(0));
  });

  test("fails for good on a frame or a page past 64 MB", async () => {
    const huge = () => [Buffer.from("data: "), ...Array(65).fill(Buffer.alloc(2 ** 20, "x"))];
    const { session, client, seen } = await served(
      {},
      () => new Response(ReadableStream.from(huge())),
    );
    await expect(take(client.streamEvents(session.id, { afterSeq: 0 }), 1)).rejects.toMatchObject({
      code: "too_large",
    });
    await expect(client.listEvents(session.id)).rejects.toThrow(/64 MB/);
    expect(seen).toHaveLength(2);
  });
});

test("an abort ends a request that hangs, and so does the timeout", async () => {
  const { session, client, seen } = await served(
    { timeoutMs: 60_000 },
    () => new Promise(() => {}),
  );
  const controller = new AbortController();
  const settling = client.resolveApproval(session.id, "call", ALLOW, { signal: controller.signal });
  await eventually(() => expect(seen).toHaveLength(1));
  controller.abort();
  await expect(settling).rejects.toMatchObject({ name: "AbortError" });
  await eventually(() => expect(seen[0].signal.aborted).toBe(true));

  const hasty = await served({ timeoutMs: 50, maxRetries: 0 }, () => new Promise(() => {}));
  await expect(hasty.client.listEvents(session.id)).rejects.toMatchObject({ code: "timeout" });
});
