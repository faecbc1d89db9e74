// A first visit on a slow phone. Each page in `cold/` is built by Vite as an app of its own.
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { confirmQuestion, createMockSubako, selectQuestion, textQuestion } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";
import { build } from "vite";
import { proxyTo } from "../proxy.js";
import { inTurns, median, report } from "../report.js";

const TYPES = { "": "text/html", ".js": "text/javascript", ".css": "text/css" };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

/** The files of one app, gzipped, by path. */
async function buildApp(name) {
  const root = join(import.meta.dirname, "../cold");
  const { output } = await build({
    root,
    base: `/${name}/`,
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      cssCodeSplit: false,
      rolldownOptions: { input: join(root, `${name}.jsx`) },
    },
  });
  const tags = output.map(({ fileName, isEntry }) => {
    if (isEntry) return `<script type="module" src="${fileName}"></script>`;
    return fileName.endsWith(".css") ? `<link rel="stylesheet" href="${fileName}">` : "";
  });
  const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${tags.join("")}
<body style="font-family: sans-serif"><p>An app</p><main></main>`;
  return [{ fileName: "", source: html }, ...output].map(({ fileName, code, source }) => [
    `/${name}/${fileName}`,
    gzipSync(code ?? source),
  ]);
}

export async function cold(stage) {
  const apps = await Promise.all(["react", "form-renderer", "drop-in", "rjsf"].map(buildApp));
  const files = new Map(apps.flat());
  const mock = createMockSubako();
  const session = mock.createSession();
  const extras = selectQuestion({
    id: "extras",
    options: ["Tea", "Coffee", "Cake"],
    multiple: true,
  });
  const { event } = session.requestInput({
    questions: [selectQuestion(), extras, textQuestion(), confirmQuestion()],
  });
  const proxy = proxyTo(mock);
  const site = await serveMock({
    async handle(request) {
      const { pathname } = new URL(request.url);
      if (!files.has(pathname)) return proxy(request);
      const headers = { "Content-Type": TYPES[extname(pathname)], "Content-Encoding": "gzip" };
      return new Response(files.get(pathname), { headers });
    },
  });

  const visit = (name, query) =>
    stage.inPage(async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.goto(`${site.url}/${name}/?${new URLSearchParams(query)}`);
      return page.evaluate(() => globalThis.usableAt);
    }, "data:,");

  for (const [kit, query] of [
    ["form-renderer", { event: JSON.stringify(event) }],
    ["drop-in", { sessionId: session.id }],
  ]) {
    const [bare, ...rest] = await inTurns(7, ["react", kit, "rjsf"], (name) => visit(name, query));
    const floor = median(bare);
    const over = rest.map((times) => times.map((time) => time - floor));
    report(`cold page, over bare React's ${Math.round(floor)}`, [kit, "rjsf"], over);
  }
  await site.close();
}
