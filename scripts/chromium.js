import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Playwright's launch options: `CHROMIUM_PATH`, else a Chromium on `PATH`, else Playwright's own. */
export function chromiumOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return { executablePath: process.env.CHROMIUM_PATH ?? candidates.find(existsSync) };
}
