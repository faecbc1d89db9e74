import { createClient } from "subako-kit/client";
import { createMockSubako } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";
import { onTestFinished, vi } from "vitest";

export const ALLOW = { decision: "allow" };

/** A client, and a mock served over real HTTP on loopback. `handle` may answer in its place. */
export async function setupClient(options = {}, handle) {
  const mock = createMockSubako();
  const session = mock.createSession();
  const seen = [];
  const server = await serveMock({
    handle: async (request) => {
      seen.push(request);
      return (await handle?.(request)) ?? mock.handle(request);
    },
  });
  onTestFinished(server.close);
  const getToken = vi.fn(async () => session.mintToken());
  const client = createClient({ baseUrl: `${server.url}/`, getToken, ...options });
  return { mock, session, client, getToken, seen, url: server.url };
}

export async function take(events, count) {
  const taken = [];
  for await (const event of events) if (taken.push(event) === count) break;
  return taken;
}

export const waitFor = (check) => vi.waitFor(check, { timeout: 20_000 });
