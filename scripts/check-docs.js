// Type-checks every ts and tsx block in the docs. A block with `file=` must be that file's text.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const OUT = ".docs-check";
const pages = [".", "docs"].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? `${folder}/${name}` : [])),
);

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
for (const page of pages) {
  const text = readFileSync(page, "utf8");
  for (const match of text.matchAll(/^( *)```tsx?(?: file=(\S+))?\n(.*?)^\1```/gms)) {
    const [, , file, code] = match;
    if (file && code !== readFileSync(file, "utf8"))
      throw new Error(`${page} differs from ${file}.`);
    // Padded, so that an error's line is the page's.
    const padding = "\n".repeat(text.slice(0, match.index).split("\n").length);
    writeFileSync(`${OUT}/${basename(page)}.${match.index}.tsx`, `${padding}${code}export {};\n`);
  }
}
cpSync("scripts/docs-context.d.ts", `${OUT}/context.d.ts`);
writeFileSync(
  `${OUT}/tsconfig.json`,
  JSON.stringify({ extends: "../tsconfig.json", include: ["*"] }),
);
process.exitCode = spawnSync(`tsc -p ${OUT}`, { stdio: "inherit", shell: true }).status ?? 1;
rmSync(OUT, { recursive: true });
