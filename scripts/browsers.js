import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on `PATH`. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright's launch options: `CHROMIUM_PATH`, else a Chromium on `PATH`, else Playwright's own. */
export function chromiumOptions() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return { executablePath: process.env.CHROMIUM_PATH ?? findProgram(names) };
}
