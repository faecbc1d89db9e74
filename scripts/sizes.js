// What each way of using the built kit adds to a page: bundled by Vite, gzipped, without React.
// It fails if a bundle is over its budget, or if its first load has a module that it should do without.
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const using = (names) => `import { ${names} } from "subako-kit"; globalThis.used = [${names}];`;
const usingAll = (path) => `import * as all from "${path}"; globalThis.used = all;`;
const withClient = (lists) => using(`createClient, SubakoKitProvider, ${lists}`);
const NOT_IN_A_LIST =
  /hook-form|react-popover|node_modules\/diff|dist\/(approval|form|widgets|mock)\/|locales\/(?!en\.js|numbers)/;

/** Budgets are in kB: for the `first` load, and for `all` chunks if there are more. */
const BUNDLES = [
  {
    name: "The drop-in",
    code: withClient("PendingRequests"),
    first: 50,
    all: 105,
    without: NOT_IN_A_LIST,
  },
  {
    name: "The drop-in with the popover",
    code: withClient("PendingRequests, RequestsPopover"),
    first: 50,
    all: 135,
    without: NOT_IN_A_LIST,
  },
  {
    name: "The inbox and history",
    code: withClient("RequestInbox, RequestHistory"),
    first: 50,
    all: 112,
    without: NOT_IN_A_LIST,
  },
  {
    name: "ApprovalCard with parseEvent",
    code: using("ApprovalCard, parseEvent"),
    first: 53,
    without: /hook-form|tanstack|eventsource|dist\/(client|core\/session|form)\//,
  },
  {
    name: "FormRenderer",
    code: using("FormRenderer"),
    first: 63,
    without: /tanstack|eventsource|dist\/(client|core\/session|approval)\//,
  },
  { name: "subako-kit/client", code: usingAll("subako-kit/client"), first: 21, without: /react/ },
  {
    name: "subako-kit/server",
    code: usingAll("subako-kit/server"),
    first: 20,
    without: /react|dist\/mock\//,
  },
  { name: "The stylesheet", code: 'import "subako-kit/styles.css"', first: 7 },
  {
    name: "All of subako-kit",
    code: usingAll("subako-kit"),
    first: 112,
    all: 150,
    without: /mock|msw|cfworker|node-fetch/,
  },
];

/** Bundles an app's code, as if it were a file in `root`. Gives sizes in kB, and the first load's modules. */
export async function measure(code, root = process.cwd()) {
  const input = join(root, "app.js");
  const { output } = await build({
    root,
    // The package is reached through its exports, and not through the aliases that lead to its source.
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "app",
        resolveId: (id) => (id === input ? id : undefined),
        load: (id) => (id === input ? code : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input, external: /^react(-dom)?($|\/)/ } },
  });
  const first = new Set(output.filter((file) => file.isEntry || file.type === "asset"));
  for (const { imports = [] } of first)
    for (const file of output) if (imports.includes(file.fileName)) first.add(file);
  const weigh = (files) =>
    files.reduce((kB, file) => kB + gzipSync(file.code ?? file.source).length / 1000, 0);
  return {
    first: weigh([...first]),
    all: weigh(output),
    modules: [...first]
      .flatMap(({ modules = {} }) => Object.entries(modules))
      .filter(([, { renderedLength }]) => renderedLength > 0)
      .map(([id]) => relative(root, id)),
  };
}

export async function checkSizes() {
  for (const { name, code, without, first, all = first } of BUNDLES) {
    const bundle = await measure(code);
    const faults = [
      bundle.first > first && `the first load is over ${first} kB`,
      bundle.all > all && `the total is over ${all} kB`,
      ...bundle.modules.filter((id) => without?.test(id)).map((id) => `loads ${id}`),
    ].filter(Boolean);
    const total = bundle.all > bundle.first ? ` first, ${bundle.all.toFixed(1)} kB in all` : "";
    console.log([`${name}: ${bundle.first.toFixed(1)} kB${total}`, ...faults].join("\n  "));
    if (faults.length > 0) process.exitCode = 1;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await checkSizes();
