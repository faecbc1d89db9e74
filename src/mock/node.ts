import { createRequestListener } from "@remix-run/node-fetch-server";
import { once } from "node:events";
import { createServer } from "node:http";
import type { MockSubako } from "./create-mock.js";

/** A mock that is being served over HTTP. */
export interface MockServer {
  /** The client's `baseUrl`, such as `http://127.0.0.1:4010`. */
  url: string;
  /** Stops listening, and ends every connection. */
  close: () => Promise<void>;
}

/** Serves a mock over HTTP on 127.0.0.1. Without `port`, it picks a free port. */
export async function serveMock(
  mock: Pick<MockSubako, "handle">,
  { port = 0 }: { port?: number } = {},
): Promise<MockServer> {
  const server = createServer((incoming, outgoing) => {
    const listener = createRequestListener(async (request) => {
      const response = await mock.handle(request);
      if (response.type === "error") outgoing.destroy();
      // The rest of an oversized body is never read, so the connection cannot be used again.
      if (response.status === 413) response.headers.set("Connection", "close");
      return response;
    });
    listener(incoming, outgoing);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : port}`,
    close: async () => {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
