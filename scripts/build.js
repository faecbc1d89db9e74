// Plain tsc keeps one file per module, so "use client" survives and apps can tree-shake.
import { buildSync } from "esbuild";
import { execSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execSync("tsc -p tsconfig.build.json", { stdio: "inherit" });
buildSync({ entryPoints: ["src/styles/*.css"], bundle: true, outdir: "dist/styles" });
chmodSync("dist/mock/cli.js", 0o755);
