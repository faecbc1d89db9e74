import { askUserConfig, parseEvent, requestsFrom } from "subako-kit/client";
import { createMockSubako } from "subako-kit/mock";
import * as z from "zod";
import { SHAPES } from "./shapes.js";

function sessionOf(requests) {
  const mock = createMockSubako();
  const session = mock.createSession();
  for (let asked = 0; asked < requests; asked++) {
    session.resolveApproval(session.requestApproval().event.call_id, { decision: "allow" });
  }
  return { session, client: mock.createClient() };
}

/** Work that needs no browser. Each has a small size, and sets up the work to time at any size. */
export const IN_NODE = {
  "parseEvent, kB": [
    100,
    (kB) => {
      const text = `{"type":"approval_requested","call_id":"c","server":"s","tool":"t","arguments":${SHAPES.records(kB * 1000)}}`;
      return () => parseEvent(text);
    },
  ],
  "requestsFrom, requests": [
    1000,
    (size) => {
      const { events } = sessionOf(size).session;
      return () => requestsFrom(events);
    },
  ],
  "askUserConfig, fields": [
    100,
    (size) => {
      const props = z.object(
        Object.fromEntries(
          Array.from({ length: size }, (_, at) => [`f${at}`, z.string().optional()]),
        ),
      );
      return () => askUserConfig([{ id: "w", description: "", props, answer: z.string() }]);
    },
  ],
  "The mock, requests settled through the client": [
    100,
    (size) => {
      const { session, client } = sessionOf(0);
      return async () => {
        for (let done = 0; done < size; done++) {
          await client.resolveApproval(session.id, session.requestApproval().event.call_id, {
            decision: "allow",
          });
        }
      };
    },
  ],
  "The mock, recorded requests loaded": [
    500,
    (size) => {
      const log = sessionOf(size)
        .session.events.map((event) => JSON.stringify(event))
        .join("\n");
      return () => createMockSubako().createSession({ log });
    },
  ],
};
