// @vitest-environment node
import { createMockSubako, customQuestion } from "subako-kit/mock";
import { createProxy } from "subako-kit/server";
import { describe, expect, test, vi } from "vitest";
import { expectErrorLogs } from "../support/console.js";
import { proxyTo } from "../support/proxy.js";

const ALLOW = '{"decision":"allow"}';

function setupProxy(options = {}) {
  const mock = createMockSubako();
  const session = mock.createSession();
  session.requestApproval({ call_id: "c", arguments: '{"id":9007199254740993}' });
  const upstream = vi.fn(mock.fetch);
  const fetch = proxyTo(mock, {
    fetch: upstream,
    ...(typeof options === "function" ? options(session) : options),
  });
  const send = (path, init) =>
    fetch(`https://app.test/api/subako/v1/sessions/${path.replace("ID", session.id)}`, init);
  const post = (body = ALLOW, headers = {}, path = "ID/approvals/c", init = {}) =>
    send(path, {
      method: "POST",
      body,
      headers: { "Content-Type": "application/json", ...headers },
      ...init,
    });
  return { mock, session, upstream, send, post };
}

const fail = () => {
  throw new Error("The database is down.");
};

describe("it refuses, and settles nothing for", () => {
  test.each([
    ["deleting the session", ({ send }) => send("ID", { method: "DELETE" }), 404],
    ["minting a token", ({ post }) => post("{}", {}, "ID/tokens"), 404],
    ["sending a message", ({ post }) => post('{"type":"input","text":"x"}', {}, "ID/events"), 404],
    ["a GET of a settle", ({ send }) => send("ID/approvals/c"), 404],
    ["a slash in a session id", ({ send }) => send("x%2F..%2FID/events"), 400],
    ["dots as a session id", ({ send }) => send("%2E%2E/events"), 404],
    ["dots as a call id", ({ post }) => post(ALLOW, {}, "ID/approvals/%2e%2e"), 404],
    ["another site's POST", ({ post }) => post(ALLOW, { "Sec-Fetch-Site": "cross-site" }), 403],
    [
      "another origin's POST",
      ({ post }) => post(ALLOW, { Origin: "https://app.test.example" }),
      403,
    ],
    ["a form's POST", ({ post }) => post(ALLOW, { "Content-Type": "text/plain" }), 415],
    ["a repeated key", ({ post }) => post('{"decision":"allow","decision":"deny"}'), 400],
    ["an escaped repeat", ({ post }) => post('{"d\\u0065cision":"allow","decision":"deny"}'), 400],
    ["a key in another case", ({ post }) => post('{"decision":"deny","Decision":"allow"}'), 400],
    ["a body over 1 MB", ({ post }) => post(ALLOW + " ".repeat(2 ** 20)), 413],
  ])("%s, without calling Subako", async (_, request, status) => {
    const proxy = setupProxy();
    const response = await request(proxy);
    expect([response.status, response.headers.get("Cache-Control")]).toEqual([status, "no-store"]);
    expect((await response.json()).error).toEqual({
      code: expect.any(String),
      message: expect.any(String),
    });
    expect(proxy.upstream).not.toHaveBeenCalled();
  });

  test.each(
    ["authorize", "authorizeSettle"].flatMap((name) =>
      [
        [() => false, 403],
        [() => "yes", 403],
        [async () => undefined, 403],
        [fail, 500],
      ].map((each) => [name, ...each]),
    ),
  )("anything but true from %s (%#)", async (name, callback, status) => {
    expectErrorLogs();
    const { mock, post } = setupProxy({ [name]: callback });
    expect([(await post()).status, mock.posted]).toEqual([status, []]);
  });

  test("a call that is asked about again while authorizeSettle runs", async () => {
    const { mock, post } = setupProxy((session) => ({
      authorizeSettle: () =>
        !!session.requestApproval({ call_id: "c", arguments: { amount: 5000 } }),
    }));
    expect([(await post()).status, mock.posted]).toEqual([409, []]);
  });

  test("an Allow of a call that it cannot read", async () => {
    const { mock, session, post } = setupProxy();
    session.append({ type: "approval_requested", call_id: "c", arguments: "amount=5000" });
    expect([(await post()).status, mock.posted]).toEqual([400, []]);
  });
});

test.each(["apiKey", "authorize", "authorizeSettle"])("it cannot be made without %s", (name) => {
  const options = { apiKey: "sbk_ak_x", authorize: fail, authorizeSettle: fail, [name]: undefined };
  expect(() => createProxy(options)).toThrow(name);
});

test("its callbacks see the log's own event, however far back, and the exact answer", async () => {
  const [authorizeSettle, onSettled] = [vi.fn(() => true), vi.fn()];
  const { session, post } = setupProxy({ authorizeSettle, onSettled });
  const { event } = session.requestInput({ call_id: "a/b ?", questions: [customQuestion("w")] });
  session.skipRows(450);
  const answer =
    '{"type":"submitted","data":{"answers":[{"question_id":"w","outcome":{"type":"answered","data":{"value":9007199254740993}}}]}}';
  const response = await post(answer, { Origin: "https://app.test" }, "ID/inputs/a%2Fb%20%3F");
  expect(await response.text()).toContain(answer);
  const [seen] = authorizeSettle.mock.calls[0];
  expect([seen.event, seen.body.data.answers[0].outcome.data.value]).toEqual([
    event,
    "9007199254740993",
  ]);
  expect(onSettled.mock.calls[0][0]).toMatchObject({
    sessionId: session.id,
    event: { type: "input_resolved" },
  });
});

test("no cookie goes upstream, and neither the key nor a cookie comes back", async () => {
  const echo = async (_, { headers }) =>
    Response.json(
      { error: { code: "forbidden", message: JSON.stringify([...headers]) } },
      { status: 403, headers: { "Set-Cookie": "a=b" } },
    );
  const { mock, send } = setupProxy({ fetch: echo });
  const response = await send("ID/events", {
    headers: { Cookie: "login=1", Authorization: "Bearer mine" },
  });
  const text = await response.text();
  expect(text).toContain("authorization");
  expect([mock.apiKey, "login", "mine"].filter((secret) => text.includes(secret))).toEqual([]);
  expect(response.headers.has("Set-Cookie")).toBe(false);
});

describe("a stream", () => {
  const open = async ({ send }, init) =>
    (await send("ID/events/stream", init)).body.pipeThrough(new TextDecoderStream()).getReader();

  test("passes each event on as it comes, and ends cleanly after maxStreamMs", async () => {
    vi.useFakeTimers();
    const proxy = setupProxy();
    const reader = await open(proxy);
    await reader.read();
    proxy.session.append('{"type":"custom","n":9007199254740993}');
    expect((await reader.read()).value).toContain('"n":9007199254740993');
    await vi.advanceTimersByTimeAsync(25_000);
    while (!(await reader.read()).done);
    expect([proxy.session.openStreams, vi.getTimerCount()]).toEqual([0, 0]);
  });

  test("ends upstream when the browser goes away", async () => {
    const [proxy, browser] = [setupProxy(), new AbortController()];
    await open(proxy, { signal: browser.signal });
    expect(proxy.session.openStreams).toBe(1);
    browser.abort();
    await expect.poll(() => proxy.session.openStreams).toBe(0);
  });
});

describe("a settle", () => {
  test("is finished and reported though the browser has gone, and though onSettled throws", async () => {
    expectErrorLogs();
    const [browser, onSettled] = [new AbortController(), vi.fn(fail)];
    const { post } = setupProxy({ authorizeSettle: () => !browser.abort(), onSettled });
    expect((await post(ALLOW, {}, undefined, { signal: browser.signal })).status).toBe(200);
    expect(onSettled).toHaveBeenCalledOnce();
  });

  test("is reported though Subako's first reply is lost", async () => {
    const onSettled = vi.fn();
    const { mock, post } = setupProxy({ onSettled });
    mock.failNext({ type: "lost_reply", route: "settle" });
    expect((await post()).status).toBe(200);
    expect(onSettled).toHaveBeenCalledOnce();
  });

  test("that is retried gets its first reply, even after its run, and a colleague's same answer does not", async () => {
    const onSettled = vi.fn();
    const { session, post } = setupProxy({ onSettled });
    const first = await (await post(ALLOW, { "Idempotency-Key": "k" })).text();
    session.endRun();
    expect((await post(ALLOW, { "Idempotency-Key": "other" })).status).toBe(409);
    expect(onSettled).toHaveBeenCalledOnce();
    expect(await (await post(ALLOW, { "Idempotency-Key": "k" })).text()).toBe(first);
    expect(session.events.filter(({ type }) => type === "approval_resolved")).toHaveLength(1);
  });
});

test("a body that never ends, as after express.json(), is refused with the likely cause", async () => {
  vi.useFakeTimers();
  const { post } = setupProxy();
  const reply = post(new ReadableStream(), {}, "ID/approvals/c", { duplex: "half" });
  await vi.advanceTimersByTimeAsync(6000);
  const response = await reply;
  expect(response.status).toBe(400);
  expect((await response.json()).error.message).toContain("after a body parser");
});
