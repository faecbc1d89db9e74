// What each way of using the built kit adds to a page: minified by esbuild, gzipped, without React.
// It fails if a bundle pulls in a module that it should do without.
import { build } from "esbuild";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const BUNDLES = [
  {
    name: "Drop-in",
    code: 'export { createClient, PendingRequests, SubakoKitProvider } from "subako-kit"',
    without: /mock|popover|dist\/widgets\/|locales\/(?!en\.js)/,
  },
  {
    name: "ApprovalCard with parseEvent",
    code: 'export { ApprovalCard, parseEvent } from "subako-kit"',
    without: /hook-form|tanstack|eventsource|dist\/(client|core\/session|form)\//,
  },
  {
    name: "FormRenderer alone",
    code: 'export { FormRenderer } from "subako-kit"',
    without: /tanstack|eventsource|dist\/(client|core\/session|approval)\//,
  },
  { name: "subako-kit/client", code: 'export * from "subako-kit/client"', without: /react/ },
  {
    name: "subako-kit/server",
    code: 'export * from "subako-kit/server"',
    without: /react|dist\/mock\//,
  },
  { name: "The stylesheet", code: 'import "subako-kit/styles.css"' },
  {
    name: "All of subako-kit",
    code: 'export * from "subako-kit"',
    without: /mock|msw|cfworker|node-fetch/,
  },
];

/** The size of a bundle in kB, and the files that went into it. */
export async function measure(contents, resolveDir = ".") {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir },
    // The package is reached through its exports, and not through the `paths` that lead to its source.
    tsconfigRaw: {},
    external: ["react", "react-dom"],
    define: { "process.env.NODE_ENV": '"production"' },
    outdir: "out",
    format: "esm",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const files = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file);
  return {
    kB: outputFiles.reduce((sum, { text }) => sum + (text ? gzipSync(text).length : 0), 0) / 1000,
    files,
  };
}

export async function checkSizes() {
  for (const { name, code, without } of BUNDLES) {
    const bundle = await measure(code);
    const strays = bundle.files.filter((file) => without?.test(file));
    console.log(
      `${name}: ${bundle.kB.toFixed(1)} kB`,
      ...strays.map((file) => `\n  pulls in ${file}`),
    );
    if (strays.length > 0) process.exitCode = 1;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await checkSizes();
