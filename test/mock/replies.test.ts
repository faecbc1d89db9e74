// @vitest-environment node
import { askUserConfig } from "subako-kit/client";
import { createMockSubako, customQuestion } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { allowOrigin } from "../recipes/allow-origin.js";

const UUID = expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);

function setupApi(options) {
  const mock = createMockSubako(options);
  const call = async (method, path, body, { as = mock.apiKey, ...headers } = {}) => {
    const init = {
      method,
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${as}`, ...headers },
    };
    const response = await mock.fetch(`http://subako.invalid/v1/${path}`, init);
    const text = await response.text();
    return { status: response.status, body: text && JSON.parse(text) };
  };
  return { mock, call };
}

test("a session is created, replayed, read and deleted with Subako's replies", async () => {
  const { mock, call } = setupApi();
  const create = () =>
    call(
      "POST",
      "sessions",
      { agent_id: mock.agentId, metadata: { a: "b" } },
      { "Idempotency-Key": "k" },
    );
  const { status, body: created } = await create();
  const { id, created_at, session_token_expires_at } = created;
  const common = {
    id,
    workspace_id: UUID,
    agent_id: mock.agentId,
    agent_version_id: UUID,
    display_name: "",
    status: "idle",
    created_at,
    metadata: { a: "b" },
  };
  expect([status, created]).toEqual([
    201,
    { ...common, session_token: expect.any(String), session_token_expires_at },
  ]);
  expect(await create()).toEqual({
    status: 200,
    body: { ...common, session_token_id: UUID, session_token_expires_at },
  });
  expect(
    (await call("GET", `sessions/${id}`, undefined, { as: created.session_token })).body,
  ).toEqual({
    ...common,
    display_name_author: "agent",
    attachments: { type: "disabled" },
    created_by: { type: "api_key", api_key_id: UUID, label: expect.any(String) },
  });
  expect(await call("DELETE", `sessions/${id}`)).toEqual({ status: 204, body: "" });
  expect((await call("GET", `sessions/${id}`)).status).toBe(404);
  expect((await call("GET", "sessions/not-a-uuid/events")).status).toBe(400);
});

test("a user token creates a session only with its workspace", async () => {
  const { mock, call } = setupApi();
  const create = (headers) =>
    call(
      "POST",
      "sessions",
      { agent_id: mock.agentId },
      { as: mock.createUserToken(), ...headers },
    );
  expect([
    (await create()).status,
    (await create({ "Kikuvi-Workspace": mock.workspaceId })).status,
  ]).toEqual([400, 201]);
});

test("a message starts or steers a run, and a call is in the message that holds it", async () => {
  const { mock, call } = setupApi();
  const session = mock.createSession();
  const say = async () =>
    (await call("POST", `sessions/${session.id}/events`, { type: "input", text: "Hi" })).body;
  const first = await say();
  expect([first.outcome, await say()]).toEqual([
    "new_run",
    { run_id: first.run_id, outcome: "steered" },
  ]);
  session.requestApproval({
    call_id: "c",
    server: "mcp:orders",
    tool: "refund",
    arguments: { a: 1 },
  });
  const ofType = (type) => session.events.filter((event) => event.type === type);
  expect(ofType("message_user")).toMatchObject([
    { source: "client", attachments: [] },
    { source: "steer" },
  ]);
  expect(ofType("message_assistant")[0].message.content).toEqual([
    { type: "tool_call", data: { id: "c", name: "mcp__orders__refund", arguments: { a: 1 } } },
  ]);
});

test("an idempotency key is its session's own, and a failure does not use it up", async () => {
  const { mock, call } = setupApi();
  for (const session of [mock.createSession(), mock.createSession()]) {
    const allow = async () =>
      (
        await call(
          "POST",
          `sessions/${session.id}/approvals/c`,
          { decision: "allow" },
          { "Idempotency-Key": "k" },
        )
      ).status;
    expect(await allow()).toBe(404);
    session.requestApproval({ call_id: "c" });
    expect(await allow()).toBe(200);
  }
});

describe("an agent's security", () => {
  test("is added to by the docs' recipe, which keeps the origins that it had", async () => {
    const { mock, call } = setupApi({ allowedOrigins: ["https://app.example.com"] });
    const apiKey = mock.createApiKey({ permissions: ["agent.read", "agent.publish"] });
    vi.stubGlobal("fetch", mock.fetch);
    await allowOrigin(
      `http://subako.invalid/v1/agents/${mock.agentId}`,
      apiKey,
      "http://localhost:5173",
    );
    expect((await call("GET", `agents/${mock.agentId}/security`)).body).toEqual({
      allowed_origins: ["https://app.example.com", "http://localhost:5173"],
    });
    expect((await call("PUT", `agents/${mock.agentId}/security`, {})).body).toEqual({
      allowed_origins: [],
    });
  });

  test.each(["https://a.example/", "https://a.example/x", "https://*.example"])(
    "refuses %s",
    async (origin) => {
      const { mock, call } = setupApi();
      expect(
        (await call("PUT", `agents/${mock.agentId}/security`, { allowed_origins: [origin] }))
          .status,
      ).toBe(400);
    },
  );
});

describe("an answer that a widget's own schema takes", () => {
  const spec = (answer, jsonSchema) => ({
    id: "w",
    description: "A widget.",
    props: z.any(),
    answer,
    jsonSchema,
  });
  async function statusOf(askUser, value) {
    const { mock, call } = setupApi({ askUser });
    const session = mock.createSession();
    session.requestInput({ call_id: "c", questions: [customQuestion("w")] });
    const answers = [{ question_id: "w", outcome: { type: "answered", data: { value } } }];
    return (
      await call("POST", `sessions/${session.id}/inputs/c`, {
        type: "submitted",
        data: { answers },
      })
    ).status;
  }

  test.each([
    [z.string().regex(/^[a-z]+$/i), "ABC"],
    [z.object({ code: z.string().trim().max(3) }), { code: " abc " }],
    [z.url(), "https://例え.jp/a b"],
    [z.string().regex(new RegExp(String.raw`^\d{3}\-\d{4}$`)), "100-0001"],
  ])("is taken by its declared JSON Schema too (%#)", async (answer, value) => {
    expect(answer.safeParse(value).success).toBe(true);
    expect(await statusOf(askUserConfig([spec(answer)]), value)).toBe(200);
  });

  test("and a mended pattern still refuses what it should", async () => {
    const config = askUserConfig([
      spec(z.string(), { answer: { type: "string", pattern: String.raw`^\d{3}\-\d{4}$` } }),
    ]);
    expect(await statusOf(config, "1000001")).toBe(400);
  });

  test.each([z.coerce.number(), z.string().regex(/^a{,2}$/)])(
    "or else its widget is refused by name (%#)",
    (answer) => {
      expect(() => askUserConfig([spec(answer)])).toThrow(/"w".*(z\.coerce|not valid)/);
    },
  );

  test("and a schema that cannot be used gets 400, and not 500", async () => {
    const widgets = [
      { type: "custom", id: "w", description: "", props: {}, answer: { pattern: "\\-" } },
    ];
    expect(await statusOf({ widgets }, "-")).toBe(400);
  });
});
