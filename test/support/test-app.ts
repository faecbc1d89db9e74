import { extname, join } from "node:path";
import { createMockSubako } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";
import { build } from "vite";
import { beforeAll, onTestFinished } from "vitest";
import { withChromium } from "./browser.js";
import { repo } from "./install.js";

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test app</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="/app.css"><main></main><script type="module" src="/app.js"></script>`;
const TYPES = { "": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Builds a page, `test/browser/app` by default. Returns a function that serves it under a strict CSP, with a mock on another origin. */
export function withTestAppServer({
  entry = "test/browser/app/main.tsx",
  plugins = [],
  isStrict = true,
  // A chunk loads in real time, which a test with a paused clock does not wait for.
  codeSplitting = false,
} = {}) {
  const files = { "/": PAGE };
  beforeAll(async () => {
    const { output } = await build({
      root: repo,
      logLevel: "error",
      // One that is a function is loaded only now, once it has been installed.
      plugins: plugins.map((plugin) => (typeof plugin === "function" ? plugin() : plugin)),
      build: {
        write: false,
        cssCodeSplit: false,
        rolldownOptions: {
          input: join(repo, entry),
          output: { entryFileNames: "app.js", chunkFileNames: "chunks/[name].js", codeSplitting },
        },
      },
    });
    for (const { fileName, code } of output) files[`/${fileName}`] = code;
    files["/app.css"] = output.find(({ fileName }) => fileName.endsWith(".css")).source;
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
        const policy = `script-src 'self'; style-src 'self' ${isStrict ? "" : "'unsafe-inline'"}`;
        const headers = {
          "Content-Type": TYPES[extname(pathname)] ?? "text/plain",
          "Content-Security-Policy": policy,
        };
        return new Response(files[pathname], { headers });
      },
    });
    onTestFinished(() => Promise.all([subako.close(), site.close()]));

    const urlOf = (scenario, params = {}) =>
      `${site.url}/?${new URLSearchParams({ scenario, baseUrl: subako.url, sessionId: session.id, ...params })}`;
    return { mock, session, urlOf, siteUrl: site.url };
  };
}

/** The same, with a page in Chromium. */
export function withTestApp(chromiumArgs = [], buildOptions = {}) {
  const openPage = withChromium(chromiumArgs);
  const serve = withTestAppServer(buildOptions);
  return async (options = {}) => {
    const app = await serve(options.mock);
    const page = await openPage(options.page);
    return { ...app, page, go: (scenario, params) => page.goto(app.urlOf(scenario, params)) };
  };
}
