import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { PendingRequests, SubakoKitProvider } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";

const mock = createMockSubako();
const client = mock.createClient();

export default {
  title: "Recipe",
  loaders: () => ({ session: mock.createSession() }),
  render: (_, { loaded }) => (
    <SubakoKitProvider client={client}>
      <PendingRequests sessionId={loaded.session.id} />
    </SubakoKitProvider>
  ),
} satisfies Meta;

export const RunIsCancelled: StoryObj = {
  play: async ({ canvas, loaded: { session } }) => {
    session.requestApproval();
    await canvas.findByRole("button", { name: "Allow" });
    session.endRun("cancelled");
    await expect(await canvas.findByText("No longer needed")).toBeInTheDocument();
  },
};
