// @vitest-environment node
import { setupServer } from "msw/node";
import { createClient } from "subako-kit/client";
import { subakoHandlers } from "subako-kit/msw";
import { describe, expect, onTestFinished, test } from "vitest";
import { setupMock } from "../support/mock-http.js";

describe("faults", () => {
  test("apply only to their route and session, as often as was asked", async () => {
    const { mock, session, statusOf } = setupMock();
    mock.failNext({ type: "status", status: 500, route: "settle" });
    mock.failAlways({ type: "offline", sessionId: "another" });
    mock.failNext({ type: "status", status: 503, sessionId: session.id }, 2);
    expect([await statusOf("events"), await statusOf("events"), await statusOf("events")]).toEqual([
      503, 503, 200,
    ]);
  });

  test("an expired token stays expired", async () => {
    const { mock, session, statusOf } = setupMock();
    mock.failNext({ type: "expired_token" });
    expect([
      await statusOf("events"),
      await statusOf("events"),
      await statusOf("events", session.mintToken()),
    ]).toEqual([401, 401, 200]);
  });

  test("a dropped stream ends at once", async () => {
    const { mock, send } = setupMock();
    mock.failNext({ type: "dropped_stream" });
    expect(await (await send("events/stream?after_seq=0")).text()).toBe("");
  });

  test("a lost reply gets through MSW as a network failure, behind a proxy that adds the credential", async () => {
    const { mock, session } = setupMock();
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
