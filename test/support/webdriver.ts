import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished, vi } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKitGTK under a virtual display. Returns the few W3C WebDriver commands that tests need. */
export async function openWebKit() {
  const port = await freePort();
  const args = ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  onTestFinished(() => void process.kill(-Number(driver.pid)));

  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}`);
    return value;
  }
  const eventually = (action) => vi.waitFor(action, { timeout: 30_000 });
  const { sessionId } = await eventually(() => send("/session", { capabilities: {} }));
  const command = (path = "", body = {}) => send(`/session/${sessionId}${path}`, body);
  const find = (value) => eventually(() => command("/element", { using: "css selector", value }));
  const onElement = async (selector, path = "", body = {}) =>
    command(`/element/${String(Object.values(await find(selector))[0])}${path}`, body);

  return {
    find,
    go: (url) => command("/url", { url }),
    reload: () => command("/refresh"),
    click: (selector) => onElement(selector, "/click", {}),
    type: (selector, text) => onElement(selector, "/value", { text }),
    run: (script) => command("/execute/sync", { script, args: [] }),
    /** With no selector, it goes back to the top page. */
    enterFrame: async (selector) =>
      command("/frame", { id: selector ? await find(selector) : null }),
  };
}
