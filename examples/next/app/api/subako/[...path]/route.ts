import { createProxy } from "subako-kit/server";
import { currentUser, office } from "../../../../lib/accounts";
import { needsManager } from "../../../../lib/rules";

// Made when it is needed, so that the app can be built without the key.
const handler = (request: Request) =>
  createProxy({
    apiKey: process.env.SUBAKO_API_KEY,
    baseUrl: process.env.SUBAKO_URL,
    authorize: async ({ sessionId }) =>
      (await currentUser()) !== undefined && sessionId === office.sessionId,
    async authorizeSettle({ event, body }) {
      const { role } = (await currentUser()) ?? {};
      if (role === "manager") return true;
      if (role !== "agent") return { refuse: "Viewers cannot answer." };
      const isAllow = "decision" in body && body.decision === "allow";
      return isAllow && needsManager(event)
        ? { refuse: "Refunds over $500 need a manager." }
        : true;
    },
    async onSettled({ sessionId, event }) {
      office.deciders.set(`${sessionId} ${event.seq}`, (await currentUser())?.role);
    },
  })(request);

export { handler as GET, handler as POST };
