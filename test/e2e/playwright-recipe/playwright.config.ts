import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../../scripts/browsers.js";

export default defineConfig({
  testMatch: "*.spec.ts",
  use: { baseURL: process.env.APP_URL, launchOptions: chromiumOptions() },
});
