// Plain tsc keeps one file per module, so "use client" survives and apps can tree-shake.
import { execSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execSync("tsc -p tsconfig.build.json", { stdio: "inherit" });
cpSync("src/styles", "dist/styles", { recursive: true });
chmodSync("dist/mock/cli.js", 0o755);
