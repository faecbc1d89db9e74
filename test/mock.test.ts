// @vitest-environment node
// What tests can do to the mock. Its wire is covered in `contract/`.
import { setupServer } from "msw/node";
import { askUserConfig, createClient, requestsFrom } from "subako-kit/client";
import { createMockSubako, customQuestion, textQuestion } from "subako-kit/mock";
import { subakoHandlers } from "subako-kit/msw";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import recorded from "./fixtures/support-session.jsonl?raw";

const HOUR = 3_600_000;

function setUp(options = {}) {
  const mock = createMockSubako(options);
  const session = mock.createSession();
  const send = (path, secret = session.token, init = {}) =>
    mock.fetch(`http://subako.invalid/v1/sessions/${session.id}/${path}`, {
      ...init,
      headers: { Authorization: `Bearer ${secret}`, ...init.headers },
    });
  const statusOf = async (...args) => (await send(...args)).status;
  return { mock, session, send, statusOf, client: mock.createClient({ maxRetries: 0 }) };
}
const typesIn = (session) => session.events.map(({ type }) => type);

describe("credentials", () => {
  test.each(["createApiKey", "createUserToken"])(
    "%s gives only the permissions asked for, until it expires",
    async (create) => {
      const { mock, session, statusOf } = setUp();
      const settle = [`approvals/${session.requestApproval().event.call_id}`];
      const post = { method: "POST", body: '{"decision":"allow"}' };
      const reader = mock[create]({ permissions: ["session.read"], expiresInMs: 1000 });
      const manager = mock[create]({ permissions: ["session.manage"] });
      expect([await statusOf("events", reader), await statusOf(...settle, reader, post)]).toEqual([
        200, 403,
      ]);
      expect([await statusOf("events", manager), await statusOf(...settle, manager, post)]).toEqual(
        [403, 200],
      );
      expect(await statusOf("tokens", manager, post)).toBe(403);
      mock.advanceTime(1000);
      expect(await statusOf("events", reader)).toBe(401);
    },
  );

  test("a session token lasts an hour, cannot mint another, and can delete its session", async () => {
    const { mock, session, statusOf } = setUp();
    expect(await statusOf("tokens", session.token, { method: "POST" })).toBe(403);
    mock.advanceTime(HOUR - 60_000);
    expect(await statusOf("events")).toBe(200);
    mock.advanceTime(60_000);
    expect(await statusOf("events")).toBe(401);
    const headers = { Authorization: `Bearer ${session.mintToken()}` };
    await mock.fetch(`http://subako.invalid/v1/sessions/${session.id}`, {
      method: "DELETE",
      headers,
    });
    expect(await statusOf("events", mock.apiKey)).toBe(404);
  });

  test("the security route sets allowed_origins", async () => {
    const { mock, session, statusOf } = setUp({ allowedOrigins: [] });
    const fromApp = () =>
      statusOf("events", session.token, { headers: { Origin: "https://app.example.com" } });
    expect(await fromApp()).toBe(403);
    const init = {
      method: "PUT",
      headers: { Authorization: `Bearer ${mock.apiKey}` },
      body: '{"allowed_origins":["*"]}',
    };
    await mock.fetch(`http://subako.invalid/v1/agents/${mock.agentId}/security`, init);
    expect(await fromApp()).toBe(200);
  });
});

test("requests time out after 24 hours of the mock's time, and not before", async () => {
  const { mock, session } = setUp();
  const asked = [session.requestApproval(), session.requestInput()];
  mock.advanceTime(24 * HOUR - 60_000);
  expect(requestsFrom(session.events).map(({ status }) => status)).toEqual(["pending", "pending"]);
  mock.advanceTime(60_000);
  expect(await Promise.all(asked.map(({ settled }) => settled))).toMatchObject([
    { decision: "deny", deny_message: "approval timed out", resolved_by: null },
    { resolution: { type: "expired" } },
  ]);
});

test("an idle stream gets a comment every 15 seconds, and a closed one leaves no timer", async () => {
  vi.useFakeTimers();
  const reader = (await setUp().send("events/stream")).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  await reader.read();
  await vi.advanceTimersByTimeAsync(15_000);
  expect((await reader.read()).value).toMatch(/^:/);
  await reader.cancel();
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});

test("a body with no end is refused once it is past 1 MB", async () => {
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) });
  const { session, statusOf } = setUp();
  expect(await statusOf("events", session.token, { method: "POST", body, duplex: "half" })).toBe(
    413,
  );
});

test("a custom answer is logged as it was posted, however large its numbers or deep its nesting", async () => {
  const { session, send } = setUp();
  const { event } = session.requestInput({ questions: [customQuestion("w")] });
  const value = `${"[".repeat(20_000)}9007199254740993${"]".repeat(20_000)}`;
  const body = `{"type":"submitted","data":{"answers":[{"question_id":"w","outcome":{"type":"answered","data":{"value":${value}}}}]}}`;
  const response = await send(`inputs/${event.call_id}`, session.token, { method: "POST", body });
  expect([response.status, (await response.text()).includes(body)]).toEqual([200, true]);
});

describe("with an ask_user config", () => {
  const seats = {
    id: "seats",
    description: "",
    props: z.object({ hall: z.string() }),
    answer: z.array(z.string()),
  };
  const askUser = askUserConfig(["confirm", seats]);

  test("a custom answer is checked against its schema", async () => {
    const { session, client } = setUp({ askUser });
    const { event } = session.requestInput({
      questions: [customQuestion("seats", { props: { hall: "A" } })],
    });
    const answer = (value) =>
      client.resolveInput(session.id, event.call_id, {
        type: "submitted",
        data: {
          answers: [{ question_id: "seats", outcome: { type: "answered", data: { value } } }],
        },
      });
    await expect(answer([1])).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('Expected "string"'),
    });
    await expect(answer(["A1"])).resolves.toMatchObject({ type: "input_resolved" });
  });

  test.each([
    [textQuestion(), /no widget "text"/],
    [customQuestion("map"), /no widget "map"/],
    [customQuestion("seats"), /props for the widget "seats"/],
  ])("a form that the agent could not have put is refused (%#)", (question, why) => {
    const { session } = setUp({ askUser });
    expect(() => session.requestInput({ questions: [question] })).toThrow(why);
    expect(typesIn(session)).toEqual(["session_created"]);
  });
});

describe("a recorded log", () => {
  const pageOf = async (log) => {
    const mock = createMockSubako();
    const { id, token } = mock.createSession({ log });
    const url = `http://subako.invalid/v1/sessions/${id}/events?order=asc`;
    return (await mock.fetch(url, { headers: { Authorization: `Bearer ${token}` } })).text();
  };

  test.each([
    ["as it is", recorded],
    ["with a BOM, CRLF and blank lines", `\uFEFF${recorded.replaceAll("\n", "\r\n \r\n")}`],
  ])("is served byte for byte, %s", async (_, log) => {
    expect(await pageOf(log)).toBe(
      `{"items":[${recorded.trim().split("\n").join(",")}],"next_cursor":null}`,
    );
  });

  test.each([
    ['\n{"type":"custom"}\n{"type"', /^Line 3 .*not valid JSON/],
    ['{"seq":2,"type":"custom"}\n{"seq":1,"type":"custom"}', /^Line 2 .*oldest first/],
  ])("names its bad line (%#)", async (log, why) => {
    await expect(pageOf(log)).rejects.toThrow(why);
  });
});

describe("faults", () => {
  test("strike only their route and session, as often as was asked", async () => {
    const { mock, session, statusOf } = setUp();
    mock.failNext({ type: "status", status: 500, route: "settle" });
    mock.failAlways({ type: "offline", sessionId: "another" });
    mock.failNext({ type: "status", status: 503, sessionId: session.id }, 2);
    expect([await statusOf("events"), await statusOf("events"), await statusOf("events")]).toEqual([
      503, 503, 200,
    ]);
  });

  test("an expired token stays expired", async () => {
    const { mock, session, statusOf } = setUp();
    mock.failNext({ type: "expired_token" });
    expect([
      await statusOf("events"),
      await statusOf("events"),
      await statusOf("events", session.mintToken()),
    ]).toEqual([401, 401, 200]);
  });

  test("a dropped stream ends at once", async () => {
    const { mock, send } = setUp();
    mock.failNext({ type: "dropped_stream" });
    expect(await (await send("events/stream?after_seq=0")).text()).toBe("");
  });

  test("a lost reply gets through MSW as a network failure, behind a proxy that adds the credential", async () => {
    const { mock, session } = setUp();
    const baseUrl = "http://localhost/proxy";
    const server = setupServer(...subakoHandlers(mock, { baseUrl, addCredential: true }));
    server.listen({ onUnhandledRequest: "error" });
    onTestFinished(() => server.close());
    const { event, settled } = session.requestApproval();
    mock.failNext({ type: "lost_reply" });
    const allowing = createClient({ baseUrl, maxRetries: 0 }).resolveApproval(
      session.id,
      event.call_id,
      { decision: "allow" },
    );
    await expect(allowing).rejects.toMatchObject({ code: "network", mayHaveArrived: true });
    expect(await settled).toMatchObject({ decision: "allow" });
  });
});

describe("a scripted agent", () => {
  test("stops when its run is cancelled, and the next message starts it afresh", async () => {
    const { session } = setUp({
      agent: async ({ text, say, askApproval }) => {
        await askApproval({ call_id: text });
        say("Done.");
      },
    });
    session.sendMessage("first");
    session.sendMessage("ignored");
    session.endRun("cancelled");
    session.sendMessage("second");
    session.resolveApproval("second", { decision: "allow" });
    await vi.waitFor(() => expect(typesIn(session).at(-1)).toBe("run_completed"));
    expect(requestsFrom(session.events).map(({ status }) => status)).toEqual(["voided", "allowed"]);
    expect(typesIn(session).filter((type) => type === "message_assistant")).toHaveLength(1);
  });

  test("takes over a recorded run once nothing waits", () => {
    const agent = vi.fn();
    const session = createMockSubako({ agent }).createSession({ log: recorded });
    session.sendMessage("Too soon");
    for (const callId of ["call_04", "call_05"]) session.timeOut(callId);
    session.sendMessage("Now");
    expect(agent.mock.calls).toMatchObject([[{ text: "Now" }]]);
  });

  test("fails its run if it throws", async () => {
    const { session } = setUp({ agent: () => Promise.reject(new Error("Oops")) });
    session.sendMessage("Hello");
    await vi.waitFor(() =>
      expect(session.events.at(-1)).toMatchObject({ type: "run_failed", error: "Error: Oops" }),
    );
  });
});

test("reset forgets everything, and no two sessions share an id", async () => {
  const { mock, session, send, statusOf } = setUp();
  await send("cancel", session.token, { method: "POST" });
  await send("events/stream");
  mock.failAlways({ type: "offline" });
  mock.reset();
  expect([mock.posted, session.openStreams, await statusOf("events", mock.apiKey)]).toEqual([
    [],
    0,
    404,
  ]);
  expect(new Set([session.id, mock.createSession().id, setUp().session.id]).size).toBe(3);
});
