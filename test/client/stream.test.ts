// @vitest-environment node
import { createClient } from "subako-kit/client";
import { describe, expect, test } from "vitest";
import { setupClient, take, waitFor } from "../support/http-client.js";

describe("the stream", () => {
  const sse = (chunks) => (request) =>
    request.url.includes("/stream") ? new Response(ReadableStream.from(chunks)) : undefined;

  test("reads frames that are cut at every byte, and skips what is not an event", async () => {
    const requested =
      '{"seq":5,"type":"approval_requested","call_id":"c","server":"s","tool":"返金😀",\r\ndata: "arguments":{"n":1.50}}';
    const text = [
      "\uFEFFid: 0\r\n\r\n: comment\r\n\r\nretry: 10\n\n",
      'event: delta\ndata: {"seq":99,"type":"delta"}\n\n',
      "id: 3\ndata: not json\n\n",
      'id: 4\nevent: brand_new\ndata: {"seq":4,"type":"brand_new"}\r\r',
      `id: 5\r\ndata: ${requested}\r\n\r\n`.repeat(2),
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
    const { session, client } = await setupClient();
    const controller = new AbortController();
    const events = take(client.streamEvents(session.id, { signal: controller.signal }), Infinity);
    await waitFor(() => expect(session.openStreams).toBe(1));
    session.dropStreams();
    const seq = session.append({ type: "custom" });
    await waitFor(() => expect(session.openStreams).toBe(1));
    controller.abort();
    expect(await events).toMatchObject([{ seq }]);
    await waitFor(() => expect(session.openStreams).toBe(0));
  });

  test("closes its connection when its loop is left", async () => {
    const { session, client } = await setupClient();
    await take(client.streamEvents(session.id, { afterSeq: 0 }), 1);
    await waitFor(() => expect(session.openStreams).toBe(0));
  });

  test("fails permanently on a frame past 64 MB, or a page that is still that large with one event", async () => {
    const huge = () => [Buffer.from("data: "), ...Array(65).fill(Buffer.alloc(2 ** 20, "x"))];
    const { session, client, seen } = await setupClient(
      {},
      () => new Response(ReadableStream.from(huge())),
    );
    await expect(take(client.streamEvents(session.id, { afterSeq: 0 }), 1)).rejects.toMatchObject({
      code: "too_large",
    });
    await expect(client.listEvents(session.id)).rejects.toThrow(/64 MB/);
    expect(seen.map(({ url }) => new URL(url).searchParams.get("limit"))).toEqual([
      null,
      null,
      "25",
      "3",
      "1",
    ]);
  });
});
