// @vitest-environment node
import { requestsFrom } from "subako-kit/client";
import { customQuestion } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { HOUR, setupMock } from "../support/mock-http.js";

test("requests time out after 24 hours of the mock's time, and not before", async () => {
  const { mock, session } = setupMock();
  const requests = [session.requestApproval(), session.requestInput()];
  mock.advanceTime(24 * HOUR - 60_000);
  expect(requestsFrom(session.events).map(({ status }) => status)).toEqual(["pending", "pending"]);
  mock.advanceTime(60_000);
  expect(await Promise.all(requests.map(({ settled }) => settled))).toMatchObject([
    { decision: "deny", deny_message: "approval timed out", resolved_by: null },
    { resolution: { type: "expired" } },
  ]);
});

test("an idle stream gets a comment every 15 seconds, and a closed one leaves no timer", async () => {
  vi.useFakeTimers();
  const reader = (await setupMock().send("events/stream")).body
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
  const { session, statusOf } = setupMock();
  expect(await statusOf("events", session.token, { method: "POST", body, duplex: "half" })).toBe(
    413,
  );
});

test("a custom answer is logged as it was posted, however large its numbers or deep its nesting", async () => {
  const { session, send } = setupMock();
  const { event } = session.requestInput({ questions: [customQuestion("w")] });
  const value = `${"[".repeat(20_000)}9007199254740993${"]".repeat(20_000)}`;
  const body = `{"type":"submitted","data":{"answers":[{"question_id":"w","outcome":{"type":"answered","data":{"value":${value}}}}]}}`;
  const response = await send(`inputs/${event.call_id}`, session.token, { method: "POST", body });
  expect([response.status, (await response.text()).includes(body)]).toEqual([200, true]);
});

test("reset forgets everything, and no two sessions share an id", async () => {
  const { mock, session, send, statusOf } = setupMock();
  await send("cancel", session.token, { method: "POST" });
  await send("events/stream");
  mock.failAlways({ type: "offline" });
  mock.reset();
  expect([mock.posted, session.openStreams, await statusOf("events", mock.apiKey)]).toEqual([
    [],
    0,
    404,
  ]);
  expect(new Set([session.id, mock.createSession().id, setupMock().session.id]).size).toBe(3);
});
