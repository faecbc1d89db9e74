import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";

export const repo = join(import.meta.dirname, "../..");

export async function run(cwd, command, ...args) {
  // As in a user's shell: without what npm and Vitest have put into this one.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|VITEST|npm_(?!config_(registry|cache)))/.test(name),
  );
  const env = { ...Object.fromEntries(own), NEXT_TELEMETRY_DISABLED: "1" };
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (cause) {
    throw new Error(`${command} ${args.join(" ")} failed:\n${cause.stdout}\n${cause.stderr}`, {
      cause,
    });
  }
}

/** Returns a function that makes folders outside the repo, which go when the test file has finished. */
export function scratchFolders() {
  const folders = [];
  afterAll(() =>
    Promise.all(folders.map((folder) => rm(folder, { recursive: true, force: true }))),
  );
  return async () => {
    folders.push(await mkdtemp(join(tmpdir(), "subako-kit-")));
    return folders.at(-1);
  };
}

/** Builds and packs the kit into a folder, and returns the tarball's path. */
export async function pack(folder) {
  const output = await run(repo, "npm", "pack", "--silent", "--pack-destination", folder);
  return join(folder, output.trim().split("\n").at(-1));
}

/** Copies an app out of the repo, and installs it with the kit from a tarball or a git URL. */
export async function installApp(from, to, kit) {
  await cp(join(repo, from), to, {
    recursive: true,
    filter: (path) => !/node_modules|\.next$/.test(path),
  });
  const manifest = JSON.parse(await readFile(join(to, "package.json"), "utf8"));
  manifest.dependencies["subako-kit"] = kit;
  await writeFile(join(to, "package.json"), JSON.stringify(manifest));
  await run(to, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund");
}
