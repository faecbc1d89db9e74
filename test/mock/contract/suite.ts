// Subako's wire contract, with bare `fetch` and none of the kit. The server must run the demo agent.
import { describe, expect, onTestFinished, test } from "vitest";

const BOOKING = {
  day: { type: "answered", data: { value: ["Tuesday"] } },
  seats: { type: "unsupported" },
  name: { type: "answered", data: { value: "Table 4" } },
  reminder: { type: "skipped" },
};
const answersOf = (outcomes) =>
  Object.entries(outcomes).map(([question_id, outcome]) => ({ question_id, outcome }));
const submitted = (answers) => ({ type: "submitted", data: { answers } });
const answering = (id, value) =>
  submitted(answersOf({ ...BOOKING, [id]: { type: "answered", data: { value } } }));
const httpError = (status, code) => ({
  status,
  body: { error: { code, message: expect.any(String) } },
});

/**
 * `target()` gives `{ url, apiKey, fetch }`. A page's script cannot set `Origin`, hence `inBrowser`.
 * With `proxy`, a `fetch` to the kit's proxy, the routes that it serves go through that, with no credential.
 */
export function describeContract(target, { inBrowser = false, proxy } = {}) {
  function send(path, { as = target().apiKey, body, headers = {}, ...init } = {}) {
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    const method = body === undefined ? "GET" : "POST";
    const isProxied =
      proxy && (method === "GET" ? /\/events/ : /\/(approvals|inputs)\//).test(path);
    const credential = as && !isProxied && { Authorization: `Bearer ${as}` };
    const type = text !== undefined && { "Content-Type": "application/json" };
    const { fetch, url } = target();
    return (isProxied ? proxy : fetch)(`${url}/v1/${path}`, {
      method,
      body: text,
      headers: { ...credential, ...type, ...headers },
      ...init,
    });
  }
  async function call(path, options) {
    const response = await send(path, options);
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: text && JSON.parse(text),
    };
  }

  /** A new session whose agent is waiting for an approval. */
  async function setup() {
    const { body: created } = await call("sessions", { body: { agent_id: "any" } });
    const as = created.session_token;
    const at = (path, options) => call(`sessions/${created.id}/${path}`, { as, ...options });
    const log = async () => (await at("events?order=asc&limit=200")).body.items;
    const until = async (type) => {
      await expect
        .poll(async () => (await log()).map((event) => event.type), { timeout: 10_000 })
        .toContain(type);
      return (await log()).findLast((event) => event.type === type);
    };
    await at("events", { body: { type: "input", text: "Hello" } });
    const approval = `approvals/${(await until("approval_requested")).call_id}`;
    const form = async () => {
      await at(approval, { body: { decision: "deny" } });
      return `inputs/${(await until("input_requested")).call_id}`;
    };
    /** Opens the stream, and returns a function that reads it up to some text. */
    const stream = async (query, headers) => {
      const response = await send(`sessions/${created.id}/events/stream${query}`, { as, headers });
      expect(response.headers.get("Content-Type")).toBe("text/event-stream");
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      onTestFinished(() => void reader.cancel().catch(() => {}));
      let text = "";
      return async (wanted) => {
        while (!text.includes(wanted) || !text.endsWith("\n\n"))
          text += (await reader.read()).value;
        return text.split("\n\n").slice(0, -1);
      };
    };
    return { ...created, at, log, until, approval, form, stream };
  }

  describe.runIf(!proxy)("credentials", () => {
    test("a session has a UUID and a token that expires, and more can be minted with a key", async () => {
      const { id, session_token, session_token_expires_at, at } = await setup();
      expect(id).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
      expect(session_token).toMatch(/^sbk_st_/);
      expect(Date.parse(session_token_expires_at)).toBeGreaterThan(Date.now());

      const mint = () =>
        call(`sessions/${id}/tokens`, { method: "POST", headers: { "Idempotency-Key": id } });
      const minted = await mint();
      expect(minted).toMatchObject({ status: 201, body: { expires_at: expect.any(String) } });
      for (const as of [minted.body.session_token, session_token])
        expect((await at("events", { as })).status).toBe(200);
      const { status, body } = await mint();
      expect([status, body]).toEqual([
        200,
        { id: expect.any(String), session_id: id, expires_at: minted.body.expires_at },
      ]);
    });

    test("none or a wrong one gets 401, and another session's gets 404", async () => {
      const [one, other] = [await setup(), await setup()];
      for (const as of [null, "sbk_st_wrong"])
        expect(await one.at("events", { as })).toMatchObject(httpError(401, "unauthorized"));
      const as = other.session_token;
      expect(await one.at("events", { as })).toMatchObject(httpError(404, "not_found"));
      expect(await one.at(one.approval, { as, body: { decision: "allow" } })).toMatchObject(
        httpError(404, "not_found"),
      );
    });
  });

  describe("pages", () => {
    test("go newest first by default, with rising seqs that have gaps, and exact numbers", async () => {
      const { at, log } = await setup();
      const { body, text } = await at("events");
      expect(body).toEqual({ items: (await log()).toReversed(), next_cursor: null });
      expect(body.items[0].seq).toBeGreaterThan(body.items.length);
      expect(body.items.at(-1)).toMatchObject({
        seq: 1,
        created_at: expect.stringMatching(/^\d{4}-.*T.*Z$/),
      });
      expect(text).toContain('"order_id":9007199254740993,"amount":128.50');
    });

    test.each([
      ["asc", "after_seq"],
      ["desc", "before_seq"],
    ])("can be walked %s, through empty ones, until the cursor is null", async (order, bound) => {
      const { at, log } = await setup();
      const pages = [(await at(`events?order=${order}&limit=1`)).body];
      while (pages.at(-1).next_cursor !== null) {
        pages.push(
          (await at(`events?order=${order}&limit=1&${bound}=${pages.at(-1).next_cursor}`)).body,
        );
      }
      const all = await log();
      expect(pages.flatMap(({ items }) => items)).toEqual(order === "asc" ? all : all.toReversed());
      expect(pages.map(({ items }) => items.length)).toContain(0);
    });

    test("have exclusive bounds", async () => {
      const { body } = await (await setup()).at("events?after_seq=4&before_seq=7");
      expect(body.items.map(({ seq }) => seq)).toEqual([6, 5]);
    });

    test.each(["limit=0", "limit=201", "limit=1.5", "order=up", "after_seq=x", "before_seq="])(
      "refuse %s",
      async (query) => {
        expect(await (await setup()).at(`events?${query}`)).toMatchObject(
          httpError(400, "invalid_request"),
        );
      },
    );
  });

  describe("the stream", () => {
    test("names its position, and then replays each event as it is on a page", async () => {
      const { stream, log } = await setup();
      const [first, ...frames] = await (await stream("?after_seq=0"))("approval_requested");
      expect(first).toBe("id: 0");
      const read = frames.map((frame) =>
        /^id: (.*)\nevent: (.*)\ndata: (.*)$/.exec(frame).slice(1),
      );
      expect(read.map(([id, type, data]) => [id, type, JSON.parse(data)])).toEqual(
        (await log()).map((event) => [`${event.seq}`, event.type, event]),
      );
    });

    test("starts at the head with no position, and goes on live", async () => {
      const { stream, log, at, approval } = await setup();
      const head = (await log()).at(-1).seq;
      const readTo = await stream("");
      await at(approval, { body: { decision: "allow" } });
      expect((await readTo("approval_resolved")).slice(0, 2)).toEqual([
        `id: ${head}`,
        expect.stringContaining("approval_resolved"),
      ]);
    });

    test("takes Last-Event-ID over after_seq", async () => {
      const readTo = await (await setup()).stream("?after_seq=0", { "Last-Event-ID": "5" });
      expect((await readTo("approval_requested")).slice(0, 2)).toEqual([
        "id: 5",
        expect.stringMatching(/^id: 6\n/),
      ]);
    });
  });

  describe("approvals", () => {
    test("an allow is answered with its event, a result follows, and a second answer gets 409", async () => {
      const { at, approval, until } = await setup();
      const { status, body } = await at(approval, { body: { decision: "allow" } });
      expect([status, body]).toEqual([200, await until("approval_resolved")]);
      expect(await until("tool_result")).toMatchObject({ call_id: body.call_id, is_error: false });
      expect(await at(approval, { body: { decision: "deny" } })).toMatchObject(
        httpError(409, "conflict"),
      );
    });

    test("a denial's message comes back as deny_message", async () => {
      const { at, approval } = await setup();
      expect(
        (await at(approval, { body: { decision: "deny", message: "No." } })).body,
      ).toMatchObject({ decision: "deny", deny_message: "No." });
    });

    test("a malformed request is refused, and changes nothing", async () => {
      const { at, approval, log } = await setup();
      const before = await log();
      const requests = [
        ...["", "{", "null", "[]", {}, { decision: "Allow" }, { decision: "deny", message: 5 }].map(
          (body) => ({ body }),
        ),
        { body: { decision: "allow", message: "Fine" } },
        { body: { decision: "allow" }, headers: { "Idempotency-Key": "k".repeat(256) } },
      ];
      for (const request of requests)
        expect(await at(approval, request)).toMatchObject(httpError(400, "invalid_request"));
      expect(await at("events", { body: { type: "input" } })).toMatchObject(
        httpError(400, "invalid_request"),
      );
      expect(
        await at(approval, { body: { decision: "deny", message: "x".repeat(2 ** 20) } }),
      ).toMatchObject(httpError(413, "invalid_request"));
      expect(await log()).toEqual(before);
    });

    test("a call that is unknown, of the other kind, or voided gets 404", async () => {
      const { at, approval, until, log } = await setup();
      const notFound = httpError(404, "not_found");
      expect(await at("approvals/a%2Fb", { body: { decision: "allow" } })).toMatchObject(notFound);
      expect(
        await at(approval.replace("approvals", "inputs"), { body: { type: "declined", data: {} } }),
      ).toMatchObject(notFound);

      const { body } = await at("cancel", { method: "POST" });
      expect(await until("run_cancelled")).toMatchObject({ run_id: body.run_id });
      expect(await at(approval, { body: { decision: "allow" } })).toMatchObject(notFound);
      expect((await log()).map(({ type }) => type)).not.toContain("approval_resolved");
      expect((await at("cancel", { method: "POST" })).body).toEqual({ run_id: null });
    });

    test("a key replays its first reply, and refuses another request", async () => {
      const { at, approval, id } = await setup();
      const decide = (decision) =>
        at(approval, { body: { decision }, headers: { "Idempotency-Key": id } });
      const [first, again] = [await decide("allow"), await decide("allow")];
      expect([again.status, again.text]).toEqual([200, first.text]);
      expect([first, again].map(({ headers }) => headers.get("Idempotency-Replayed"))).toEqual([
        null,
        "true",
      ]);
      expect(await decide("deny")).toMatchObject(httpError(409, "conflict"));
    });
  });

  describe("forms", () => {
    test.each([
      submitted(answersOf(BOOKING)),
      answering("day", ["Any day"]),
      { type: "declined", data: {} },
    ])("take a good response (%#)", async (body) => {
      const { at, form, until } = await setup();
      expect(await at(await form(), { body })).toMatchObject({
        status: 200,
        body: { type: "input_resolved", resolution: body },
      });
      await until("run_completed");
    });

    test("refuse each kind of bad one with a reason, and stay pending", async () => {
      const { at, form } = await setup();
      const path = await form();
      const good = answersOf(BOOKING);
      const bad = [
        { type: "declined" },
        { type: "expired" },
        submitted(good.slice(1)),
        submitted([...good, good[0]]),
        submitted([...good, { question_id: "extra", outcome: { type: "skipped" } }]),
        submitted(good.map((answer) => ({ ...answer, note: 1 }))),
        submitted(answersOf({ ...BOOKING, name: { type: "skipped" } })),
        submitted(answersOf({ ...BOOKING, seats: { type: "answered", data: {} } })),
        ...["Tuesday", [], ["Tuesday", "Wednesday"]].map((value) => answering("day", value)),
        answering("name", ""),
        answering("reminder", "yes"),
      ];
      for (const body of bad)
        expect(await at(path, { body })).toMatchObject(httpError(400, "invalid_request"));
      expect((await at(path, { body: submitted(good) })).status).toBe(200);
    });
  });

  if (inBrowser || proxy) return;
  test("an allowed origin gets CORS headers for exactly Subako's request headers, and another gets none", async () => {
    const { at, approval, log } = await setup();
    const Origin = "http://localhost:5173";
    const { status, headers } = await at(approval, {
      method: "OPTIONS",
      as: null,
      headers: { Origin },
    });
    expect([
      status,
      headers.get("Access-Control-Allow-Origin"),
      headers.get("Access-Control-Allow-Headers"),
    ]).toEqual([
      204,
      Origin,
      "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, Subako-User-Agent",
    ]);
    const before = await log();
    const stranger = await at(approval, {
      body: { decision: "allow" },
      headers: { Origin: "http://localhost.example.com" },
    });
    expect(stranger.headers.get("Access-Control-Allow-Origin")).toBeNull();
    expect(await log()).toEqual(before);
  });
}
