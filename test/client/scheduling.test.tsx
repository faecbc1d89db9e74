import { fireEvent } from "@testing-library/react";
import { PendingRequests, RequestInbox } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { statuses } from "../support/queries.js";
import { noop } from "../support/render-card.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
const never = () => new Promise(noop);
const inboxOf = (sessions) => (
  <RequestInbox sessions={sessions.map(({ id }) => ({ id, label: id }))} />
);

describe("a slow getToken", () => {
  test.each([
    ["that takes 8.5 s is used when it comes", (token) => after(8500, token)],
    ["that hangs once is called again", (token, calls) => (calls === 1 ? never() : token)],
  ])("%s", async (_, answer) => {
    const getToken = vi.fn(() => answer(session.token, getToken.mock.calls.length));
    const { session, show } = setup({ client: { getToken } });
    session.requestApproval();
    show(<PendingRequests sessionId={session.id} />, { onError: noop });
    await advanceTimers(8600);
    expect(statuses()).toEqual(["pending"]);
  });
});

describe.each(["token", "reply"])("when 10 of an inbox's 50 sessions hang on their %s", (part) => {
  function setupHanging() {
    const open = { now: 0, most: 0 };
    const fetch = (url, init) => {
      open.most = Math.max(open.most, ++open.now);
      init.signal.addEventListener("abort", () => open.now--);
      const hangs = part === "reply" && hanging.some(({ id }) => url.includes(id));
      return hangs ? never() : mock.fetch(url, init);
    };
    const getToken = (id) =>
      part === "token" && hanging.some((each) => each.id === id)
        ? never()
        : mock.getSession(id).token;
    const { mock, show } = setup({ client: { fetch, getToken, pollIntervalMs: 5000 } });
    const all = Array.from({ length: 50 }, () => mock.createSession());
    const hanging = all.slice(0, 10);
    mock.failAlways({ type: "latency", ms: 50 });
    all.at(-1).requestApproval();
    show(inboxOf(all), { onError: noop });
    return { all, open };
  }

  test("the last healthy one shows within three seconds, and keeps its pace after that", async () => {
    const { all, open } = setupHanging();
    await advanceTimers(3000);
    expect(statuses()).toEqual(["pending"]);
    for (let round = 2; round < 8; round++) {
      all.at(-round).requestApproval();
      await advanceTimers(13_000);
      expect(statuses()).toHaveLength(round);
    }
    expect(open.most).toBeLessThanOrEqual(3);
  });
});

test("on a network where every read is slow, an inbox still loads, and reports no error", async () => {
  const { mock, show, requests } = setup({ client: { pollIntervalMs: 60_000 } });
  const all = Array.from({ length: 30 }, () => mock.createSession());
  for (const session of all) session.requestApproval();
  mock.failAlways({ type: "latency", ms: 1500 });
  const onError = vi.fn();
  show(inboxOf(all), { onError });
  await advanceTimers(25_000);
  expect([statuses().length, onError.mock.calls]).toEqual([30, []]);
  expect(requests.length).toBeLessThan(45);
});

describe("an inbox of 1,000 sessions", () => {
  function setupLargeInbox() {
    const context = setup({ client: { pollIntervalMs: 5000 } });
    const all = Array.from({ length: 1000 }, () => context.mock.createSession());
    context.mock.failAlways({ type: "latency", ms: 50 });
    const inbox = inboxOf(all);
    const page = (chat) => (
      <>
        {inbox}
        <main>{chat && <PendingRequests sessionId={chat.id} />}</main>
      </>
    );
    const { rerender } = context.show(page());
    return { ...context, all, openChat: (chat) => rerender(page(chat)) };
  }
  const chatStatuses = () =>
    [...document.querySelectorAll("main [data-status]")].map((card) => card.dataset.status);

  test("keeps its pace when the tab is switched away and back", async () => {
    const { requests } = setupLargeInbox();
    await advanceTimers(30_000);
    requests.length = 0;
    const visibility = vi.spyOn(document, "visibilityState", "get");
    for (const state of ["hidden", "visible", "hidden", "visible"]) {
      visibility.mockReturnValue(state);
      fireEvent(document, new Event("visibilitychange"));
      await advanceTimers(2500);
    }
    expect(requests.length).toBeLessThan(10 * 5);
  });

  test.each(["one of its own", "another"])("lets a chat on %s be read first", async (which) => {
    const { all, session, openChat } = setupLargeInbox();
    const chat = which === "another" ? session : all.at(-1);
    chat.requestApproval();
    await advanceTimers(1000);
    openChat(chat);
    await advanceTimers(150);
    expect(chatStatuses()).toEqual(["pending"]);
  });
});
