// @vitest-environment node
import { createClient } from "subako-kit/client";
import { describe, expect, test, vi } from "vitest";
import { ALLOW, setupClient, take } from "../support/http-client.js";

describe("tokens", () => {
  test("an expired one is fetched afresh once, for all callers on all routes", async () => {
    const { session, client, getToken } = await setupClient();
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
    const { session, client, seen } = await setupClient({ getToken: () => "sbk_st_unknown" });
    await expect(take(client.streamEvents(session.id, { afterSeq: 0 }), 1)).rejects.toMatchObject({
      status: 401,
    });
    expect(seen).toHaveLength(2);
  });

  test("one that is not a string is refused, and not quoted", async () => {
    const { session, client } = await setupClient({ getToken: () => "sbk_st_secret\nX: 1" });
    await expect(client.listEvents(session.id)).rejects.toThrow(
      /^getToken must return the session token as a string\.$/,
    );
  });

  test("with no getToken none is sent, and a baseUrl is needed", async () => {
    const { session, client, seen } = await setupClient({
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
    const { mock, session, url, seen } = await setupClient();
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
