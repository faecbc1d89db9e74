// Writes docs/api.md from the doc comments in src. With --check, fails if that file is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { readEntries } from "./read-exports.js";
import { renderPage } from "./render.js";

const PAGE = "docs/api.md";

function fail(message) {
  console.error(message);
  process.exit(1);
}

const entries = readEntries(JSON.parse(readFileSync("package.json", "utf8")));

const undocumented = entries
  .flatMap(({ items }) => items.flatMap((item) => [item, ...(item.parts ?? [])]))
  .filter(({ description }) => !description)
  .map(({ name, file }) => `${name} (src/${file}) has no doc comment.`);
if (undocumented.length > 0) fail(undocumented.join("\n"));

const page = await format(renderPage(entries), { ...(await resolveConfig(PAGE)), filepath: PAGE });

if (!process.argv.includes("--check")) writeFileSync(PAGE, page);
else if (page !== readFileSync(PAGE, "utf8")) fail(`${PAGE} is out of date. Run: npm run docs:api`);
