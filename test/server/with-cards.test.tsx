import { render, screen } from "@testing-library/react";
import { createClient, PendingRequests, SubakoKitProvider } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { proxyTo } from "../support/proxy.js";
import { statuses } from "../support/queries.js";
import { advanceTimers } from "../support/timers.js";

async function showThroughProxy(options = {}) {
  vi.useFakeTimers();
  const mock = createMockSubako();
  const session = mock.createSession();
  const onError = vi.fn();
  const fetch = vi.fn(proxyTo(mock, options));
  session.requestApproval();
  render(
    <SubakoKitProvider client={createClient({ baseUrl: "/api/subako", fetch })} onError={onError}>
      <PendingRequests sessionId={session.id} />
    </SubakoKitProvider>,
  );
  await advanceTimers(100);
  return { session, onError, fetch };
}

test("from a press to its receipt, the browser makes two requests", async () => {
  const { fetch } = await showThroughProxy();
  fetch.mockClear();
  press("Allow");
  await advanceTimers(100);
  expect(statuses()).toEqual(["allowed"]);
  expect(fetch.mock.calls.map(([, { method }]) => method)).toEqual(["GET", "POST"]);
});

test("a card shows the proxy's refusal, and stays open", async () => {
  await showThroughProxy({
    authorizeSettle: () => ({ refuse: "Refunds over $500 need a manager." }),
  });
  press("Allow");
  await advanceTimers(100);
  expect(screen.getByRole("alert")).toHaveTextContent("Refunds over $500 need a manager.");
  expect(statuses()).toEqual(["pending"]);
});

test("beside another waiting card, where there is room for one line, the refusal comes first", async () => {
  const { session } = await showThroughProxy({
    authorizeSettle: () => ({ refuse: "Ask a manager." }),
  });
  session.requestApproval();
  await advanceTimers(100);
  screen.getAllByRole("button", { name: "Allow" })[0].click();
  await advanceTimers(100);
  expect(screen.getByRole("alert")).toHaveTextContent(/^Ask a manager\./);
});

test("access is checked again as each stream ends, and the person sees nothing of that", async () => {
  const authorize = vi.fn(() => true);
  const { session, onError } = await showThroughProxy({ authorize });
  const before = document.querySelector(".sbk-list").childElementCount;
  for (let second = 0; second < 80; second++) {
    await advanceTimers(1000);
    expect(document.querySelector(".sbk-list").childElementCount).toBe(before);
  }
  expect(
    authorize.mock.calls.filter(([{ request }]) => request.url.includes("stream")),
  ).toHaveLength(4);
  session.requestApproval();
  await advanceTimers(100);
  expect([statuses(), onError.mock.calls]).toEqual([["pending", "pending"], []]);
});
