// @vitest-environment node
import { readdirSync, readFileSync } from "node:fs";
import * as kit from "subako-kit";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

test("the API reference names every export", () => {
  const reference = read("docs/api.md");
  expect(Object.keys(kit).filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

test('"use client" is on the modules that export components and hooks with state, and no others', () => {
  const sources = readdirSync(new URL("../src", import.meta.url), {
    recursive: true,
    encoding: "utf8",
  }).filter((path) => /\.tsx?$/.test(path));
  const marked = sources.filter((path) => read(`src/${path}`).startsWith('"use client"'));
  const values = [...read("src/index.ts").matchAll(/^export (?!type)[^;]*"\.\/(.+)\.js";/gm)];
  const exported = sources.filter((path) => values.some(([, name]) => path.startsWith(`${name}.`)));
  const forServers = /^(client|core|locales|protocol|approval\/tools)\/|define-widget/;
  expect(marked).toEqual(exported.filter((path) => !forServers.test(path)));
});
