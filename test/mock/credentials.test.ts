// @vitest-environment node
import { describe, expect, test } from "vitest";
import { HOUR, setupMock } from "../support/mock-http.js";

describe("credentials", () => {
  test.each(["createApiKey", "createUserToken"])(
    "%s gives only the permissions asked for, until it expires",
    async (create) => {
      const { mock, session, statusOf } = setupMock();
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
    const { mock, session, statusOf } = setupMock();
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
    const { mock, session, statusOf } = setupMock({ allowedOrigins: [] });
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
