// `npm run bench`, or `npm run bench -- forms sessions` for some of it.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { openStage } from "./stage.js";

/** Each export of a file in `parts/` is one part of the benchmark. */
const PARTS = {};
for (const file of readdirSync(`${import.meta.dirname}/parts`))
  Object.assign(PARTS, await import(`./parts/${file}`));

const stage = await openStage();
console.log(
  `Chromium ${stage.version}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
console.log("Milliseconds: median (least–most), and its ratio to the first on its line.");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
  await PARTS[name](stage);
await stage.close();
