// Builds the page for production, serves it, and runs each sample in a page of its own.
import { build } from "esbuild";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright";
import { serveMock } from "subako-kit/mock/node";
import { chromiumOptions } from "../scripts/browsers.js";
import { SHAPES, tooDeep } from "./shapes.js";

// Some text, so that no sample pays for loading the page's fonts.
const PAGE = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/index.css">
<body style="font-family: sans-serif"><p>An app, <b>with</b> <code>text</code> 日本語</p><main></main><script type="module" src="/index.js"></script>`;

/** Chromium goes on starting processes after a page has loaded, which can double a first run's time. */
async function untilQuiet() {
  const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0);
  for (let tries = 0; tries < 20; tries++) {
    const before = busyMs();
    await sleep(150);
    if (busyMs() - before <= 20) return;
  }
}

export async function openStage() {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/page/index.js`],
    define: { "process.env.NODE_ENV": '"production"' },
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx" } },
    outdir: "/",
    format: "esm",
    bundle: true,
    minify: !process.env.PROFILE,
    write: false,
  });
  const types = { js: "text/javascript", css: "text/css" };
  let api;
  const site = await serveMock({
    async handle(request) {
      const { pathname, searchParams: query } = new URL(request.url);
      if (pathname.startsWith("/api/")) return api(request);
      if (pathname === "/event") {
        const args = { ...SHAPES, tooDeep }[query.get("shape")](Number(query.get("bytes")));
        return new Response(
          `{"type":"approval_requested","call_id":"c","server":"s","tool":"t","arguments":${args}}`,
        );
      }
      const file = outputFiles.find(({ path }) => path === pathname);
      return new Response(file?.text ?? PAGE, {
        headers: { "Content-Type": types[pathname.split(".")[1]] ?? "text/html" },
      });
    },
  });
  const browser = await chromium.launch(chromiumOptions());

  async function inPage(work, url = site.url) {
    const page = await browser.newPage();
    try {
      await page.goto(url);
      await untilQuiet();
      // An error in the page would otherwise leave the work waiting.
      const failure = new Promise((_, reject) => page.on("pageerror", reject));
      return await Promise.race([work(page), failure]);
    } finally {
      await page.close();
    }
  }
  const call = (page, name, options) =>
    page.evaluate(([which, given]) => globalThis.bench[which](given), [name, options]);

  return {
    version: browser.version(),
    inPage,
    call,
    /** Has this handler answer the page's requests to `/api`. */
    serveApi: (handler) => void (api = handler),
    /** How long a page's main thread is busy during some work, whatever it waits for. */
    async busyDuring(page, work) {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
      const busyMs = async () => {
        const { metrics } = await devtools.send("Performance.getMetrics");
        return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
      };
      const before = await busyMs();
      await work();
      return (await busyMs()) - before;
    },
    sample: (name, options) => inPage((page) => call(page, name, options)),
    /** The time that something takes at a size, and the heap that it then holds. */
    scaled: (options) =>
      inPage(async (page) => {
        const devtools = await page.context().newCDPSession(page);
        const heap = async () => {
          await devtools.send("HeapProfiler.collectGarbage");
          return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
        };
        await call(page, "prepare", options);
        const before = await heap();
        const ms = await page.evaluate(() => globalThis.prepared());
        return { ms, MB: (await heap()) - before };
      }),
    close: () => Promise.all([browser.close(), site.close()]),
  };
}
