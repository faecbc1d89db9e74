// What each way of using the built kit adds to a page: minified by esbuild, gzipped, without React.
import { build } from "esbuild";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const BUDGETS = [
  {
    name: "Drop-in",
    kB: 68,
    code: 'export { createClient, PendingRequests, SubakoKitProvider } from "subako-kit"',
    without: /mock|popover|widgets\/|ja\.js/,
  },
  {
    name: "ApprovalCard alone",
    kB: 22,
    code: 'export { ApprovalCard } from "subako-kit"',
    without: /hook-form|tanstack|zod|dist\/(client|session|form)\//,
  },
  {
    name: "ApprovalCard with parseEvent",
    kB: 27,
    code: 'export { ApprovalCard, parseEvent } from "subako-kit"',
  },
  {
    name: "FormRenderer alone",
    kB: 45,
    code: 'export { FormRenderer } from "subako-kit"',
    without: /tanstack|dist\/(client|session|approval)\//,
  },
  {
    name: "subako-kit/client",
    kB: 15,
    code: 'export * from "subako-kit/client"',
    without: /react/,
  },
  { name: "The stylesheet", kB: 4, code: 'import "subako-kit/styles.css"' },
  {
    name: "All of subako-kit",
    kB: 110,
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
  for (const { name, kB, code, without } of BUDGETS) {
    const bundle = await measure(code);
    const strays = bundle.files.filter((file) => without?.test(file));
    console.log(
      `${name}: ${bundle.kB.toFixed(1)} kB, of ${kB}`,
      ...strays.map((file) => `\n  pulls in ${file}`),
    );
    if (bundle.kB > kB || strays.length > 0) process.exitCode = 1;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await checkSizes();
