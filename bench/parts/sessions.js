import { createMockSubako } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";
import { compare } from "../report.js";

export async function sessions(stage) {
  const mock = createMockSubako();
  mock.failAlways({ type: "latency", ms: 50 });
  const server = await serveMock(mock);
  const logs = new Map(
    [100, 100_000].map((length) => {
      const session = mock.createSession();
      while (session.events.length < length) {
        session.say("Looking into the order.");
        if (session.events.length % 40 === 0)
          session.append({ type: "run_completed", run_id: "run" });
      }
      session.requestApproval();
      return [length, { baseUrl: server.url, sessionId: session.id, token: session.token }];
    }),
  );
  await compare("first card, by the log's length", 11, [...logs.keys()], (length) =>
    stage.sample("openLog", logs.get(length)),
  );
  await server.close();
  await compare("10,000 live events", 11, ["parsing", "kit"], (reader) =>
    stage.sample("liveEvents", { reader }),
  );
}
