import { setupWorker } from "msw/browser";
import { createClient } from "subako-kit";
import { createMockSubako, demoAgent } from "subako-kit/mock";
import { subakoHandlers } from "subako-kit/msw";

// One mock for all stories, and a session for each: stories on a page share one service worker.
export const mock = createMockSubako({ agent: demoAgent });

const baseUrl = new URL("subako", location.href).href;
const worker = setupWorker(...subakoHandlers(mock, { baseUrl }));
let started: Promise<unknown> | undefined;

/** The worker's URL is relative, so that a static build works under any path. */
export function startWorker(): Promise<unknown> {
  const serviceWorker = { url: "./mockServiceWorker.js" };
  return (started ??= worker.start({ serviceWorker, quiet: true, onUnhandledRequest: "bypass" }));
}

/** In an app, this asks your backend. */
function getToken(sessionId: string): string {
  const session = mock.getSession(sessionId);
  if (!session) throw new Error("There is no such session.");
  return session.mintToken();
}

export const client = createClient({ baseUrl, getToken, maxStreams: 4 });

export async function sendMessage(sessionId: string, text: string): Promise<void> {
  await fetch(`${baseUrl}/v1/sessions/${sessionId}/events`, {
    method: "POST",
    headers: { Authorization: `Bearer ${getToken(sessionId)}`, "Content-Type": "application/json" },
    body: JSON.stringify({ type: "input", text }),
  });
}
