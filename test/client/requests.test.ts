// @vitest-environment node
import { SubakoError } from "subako-kit/client";
import { expect, test } from "vitest";
import { ALLOW, setupClient, waitFor } from "../support/http-client.js";

test("settles a call with any id, and repeats a lost reply under the same key", async () => {
  const { mock, session, client } = await setupClient();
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
  const { session, client, seen } = await setupClient(options);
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
    const { session, client, seen } = await setupClient();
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
  const { mock, session, client, seen } = await setupClient({ maxRetries: 1 });
  mock.failAlways({ type: "status", ...fault });
  const error = await client.resolveApproval(session.id, "call", ALLOW).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SubakoError);
  expect(error).toMatchObject(fields);
  expect(seen).toHaveLength(tries);
});

test("a Retry-After date counts for a minute at most, since the clock may be wrong", async () => {
  const headers = { "Retry-After": new Date(Date.now() + 25 * 3_600_000).toUTCString() };
  const { session, client } = await setupClient(
    {},
    () => new Response("", { status: 503, headers }),
  );
  await expect(client.listEvents(session.id)).rejects.toMatchObject({ retryAfterMs: 60_000 });
});

test("an abort ends a request that hangs, and so does the timeout", async () => {
  const { session, client, seen } = await setupClient(
    { timeoutMs: 60_000 },
    () => new Promise(() => {}),
  );
  const controller = new AbortController();
  const settling = client.resolveApproval(session.id, "call", ALLOW, { signal: controller.signal });
  await waitFor(() => expect(seen).toHaveLength(1));
  controller.abort();
  await expect(settling).rejects.toMatchObject({ name: "AbortError" });
  await waitFor(() => expect(seen[0].signal.aborted).toBe(true));

  const hasty = await setupClient({ timeoutMs: 50, maxRetries: 0 }, () => new Promise(() => {}));
  await expect(hasty.client.listEvents(session.id)).rejects.toMatchObject({ code: "timeout" });
});
