import { render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { setupServer } from "msw/node";
import { createClient, PendingRequests, SubakoKitProvider } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";
import { subakoHandlers } from "subako-kit/msw";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";

const baseUrl = "/api/subako";
const mock = createMockSubako();
const server = setupServer(...subakoHandlers(mock, { baseUrl }));
beforeAll(() => server.listen({ onUnhandledRequest: "error" }));
afterEach(() => mock.reset());
afterAll(() => server.close());

test("a refund can be allowed, even if the reply is lost", async () => {
  const session = mock.createSession();
  const { settled } = session.requestApproval({ arguments: { order_id: 1042 } });
  mock.failNext({ type: "lost_reply", route: "settle" });
  render(
    <SubakoKitProvider client={createClient({ baseUrl, getToken: () => session.token })}>
      <PendingRequests sessionId={session.id} />
    </SubakoKitProvider>,
  );

  await userEvent.click(await screen.findByRole("button", { name: "Allow" }));
  await screen.findByText("Allowed");
  expect(await settled).toMatchObject({ decision: "allow" });
});
