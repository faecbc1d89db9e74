import { test as base, expect } from "@playwright/test";
import { createMockSubako } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";

const mock = createMockSubako();
const test = base.extend<{ subakoUrl: string }>({
  subakoUrl: async ({ context }, provide) => {
    const server = await serveMock(mock);
    await provide(server.url);
    await context.close();
    await server.close();
  },
});

test("a refund can be allowed", async ({ page, subakoUrl }) => {
  const session = mock.createSession();
  const app = { baseUrl: subakoUrl, sessionId: session.id, token: session.token };
  // Tell your app where the mock is, in whatever way it is configured.
  await page.goto(`/?${new URLSearchParams(app)}`);

  session.requestApproval({ call_id: "refund" });
  const card = page.locator('[data-call-id="refund"]');
  await card.getByRole("button", { name: "Allow" }).click();
  await expect(card).toHaveAttribute("data-status", "allowed");
});
