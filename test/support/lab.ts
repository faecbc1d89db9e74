import { join } from "node:path";
import { createMockSubako } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";
import { build } from "vite";
import { beforeAll, onTestFinished } from "vitest";
import { withChromium } from "./browser.js";
import { repo } from "./install.js";

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Lab</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="/lab.css"><main></main><script type="module" src="/lab.js"></script>`;
const TYPES = { "/": "text/html", "/lab.js": "text/javascript", "/lab.css": "text/css" };

/** Builds `test/browser/lab`. Returns a way to serve it under a strict CSP, with a mock on another origin. */
export function withLabServer() {
  const files = { "/": PAGE };
  beforeAll(async () => {
    const { output } = await build({
      root: repo,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input: join(repo, "test/browser/lab/main.tsx") } },
    });
    files["/lab.js"] = output[0].code;
    files["/lab.css"] = output.find(({ fileName }) => fileName.endsWith(".css")).source;
  });

  return async (mockOptions = {}) => {
    const mock = createMockSubako(mockOptions);
    const session = mock.createSession();
    const subako = await serveMock(mock);
    const site = await serveMock({
      handle: async (request) => {
        const { pathname } = new URL(request.url);
        if (pathname.startsWith("/token/"))
          return new Response(mock.getSession(pathname.slice(7)).mintToken());
        const policy = "script-src 'self'; style-src 'self'";
        const headers = {
          "Content-Type": TYPES[pathname] ?? "text/plain",
          "Content-Security-Policy": policy,
        };
        return new Response(files[pathname], { headers });
      },
    });
    onTestFinished(() => Promise.all([subako.close(), site.close()]));

    const urlOf = (scene, params = {}) =>
      `${site.url}/?${new URLSearchParams({ scene, baseUrl: subako.url, sessionId: session.id, ...params })}`;
    return { mock, session, urlOf };
  };
}

/** The same, with a page in Chromium. */
export function withLab(chromiumArgs = []) {
  const openPage = withChromium(chromiumArgs);
  const serve = withLabServer();
  return async (options = {}) => {
    const lab = await serve(options.mock);
    const page = await openPage(options.page);
    return { ...lab, page, go: (scene, params) => page.goto(lab.urlOf(scene, params)) };
  };
}
