import { cleanup, render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { setupServer } from "msw/node";
import type { ReactNode } from "react";
import { createClient, PendingRequests, RequestInbox, SubakoKitProvider } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";
import { subakoHandlers } from "subako-kit/msw";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";

const baseUrl = "/api/subako";
const mock = createMockSubako();
const server = setupServer(...subakoHandlers(mock, { baseUrl, addCredential: true }));
beforeAll(() => server.listen({ onUnhandledRequest: "error" }));
afterEach(() => {
  cleanup();
  mock.reset();
});
afterAll(() => server.close());

function show(children: ReactNode) {
  // An inbox polls, by default every five seconds.
  const client = createClient({ baseUrl, pollIntervalMs: 50 });
  render(<SubakoKitProvider client={client}>{children}</SubakoKitProvider>);
}

test("a refund can be allowed, even if the reply is lost", async () => {
  const session = mock.createSession();
  const { settled } = session.requestApproval({ arguments: { order_id: 1042 } });
  mock.failNext({ type: "lost_reply", route: "settle" });
  show(<PendingRequests sessionId={session.id} />);

  await userEvent.click(await screen.findByRole("button", { name: "Allow" }));
  await screen.findByText("Allowed");
  expect(await settled).toMatchObject({ decision: "allow" });
});

test("an inbox shows a request that comes later", async () => {
  const session = mock.createSession();
  show(<RequestInbox sessions={[{ id: session.id, label: "Order 1042" }]} />);
  await screen.findByText("Nothing is waiting for you.");
  session.requestApproval();
  expect(await screen.findByRole("button", { name: "Allow" })).toBeDefined();
});
