// Type-checks every ts and tsx block in the docs. A block with `file=` must be that file's text.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

/** Compiles the examples in the Markdown files of these folders. `context` declares what they assume. */
export function checkExamples(folders, context) {
  const pages = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? `${folder}/${name}` : [])),
  );
  const out = mkdtempSync(".docs-check-");
  try {
    const count = pages.reduce((sum, page) => sum + writeExamples(page, out), 0);
    cpSync(context, `${out}/context.d.ts`);
    const config = { extends: "../tsconfig.json", include: ["*"] };
    writeFileSync(`${out}/tsconfig.json`, JSON.stringify(config));
    const tsc = spawnSync(`npx tsc -p ${out}`, { encoding: "utf8", shell: true });
    return { count, passed: tsc.status === 0, errors: tsc.stdout + tsc.stderr };
  } finally {
    rmSync(out, { recursive: true });
  }
}

function writeExamples(page, out) {
  const text = readFileSync(page, "utf8");
  const examples = [
    ...text.matchAll(/^( *)```(?:tsx?|js(?= file))(?: file=(\S+))?\n(.*?)^\1```/gms),
  ];
  for (const { 2: file, 3: code, index } of examples) {
    if (file && code !== readFileSync(file, "utf8"))
      throw new Error(`${page} differs from ${file}.`);
    // These use a library that the kit does not have, and are compiled where that is installed.
    if (/^(examples|test\/design-systems|test\/e2e\/jest-recipe)\//.test(file)) continue;
    // Padded, so that an error's line is the page's.
    const padding = "\n".repeat(text.slice(0, index).split("\n").length);
    writeFileSync(`${out}/${basename(page)}.${index}.tsx`, `${padding}${code}export {};\n`);
  }
  return examples.length;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { passed, errors } = checkExamples([".", "docs"], "scripts/docs-context.d.ts");
  process.stdout.write(errors);
  process.exitCode = passed ? 0 : 1;
}
