import { fireEvent, render, screen } from "@testing-library/react";
import { PendingRequests, SubakoKitProvider } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";

test("a refund can be allowed", async () => {
  const mock = createMockSubako();
  const session = mock.createSession();
  const { settled } = session.requestApproval();
  render(
    <SubakoKitProvider client={mock.createClient()}>
      <PendingRequests sessionId={session.id} />
    </SubakoKitProvider>,
  );
  fireEvent.click(await screen.findByRole("button", { name: "Allow" }));
  await screen.findByText("Allowed");
  expect(await settled).toMatchObject({ decision: "allow" });
});
