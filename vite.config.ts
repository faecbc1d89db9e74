import { storybookTest } from "@storybook/addon-vitest/vitest-plugin";
import react from "@vitejs/plugin-react";
import { playwright } from "@vitest/browser-playwright";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { chromiumOptions } from "./scripts/browsers.js";

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

const inChromium = () => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  viewport: { width: 900, height: 800 },
  provider: playwright({ launchOptions: chromiumOptions() }),
  instances: [{ browser: "chromium" as const }],
});

const stories = (name: string, initialGlobals: Record<string, string>) => ({
  extends: true as const,
  plugins: [storybookTest({ initialGlobals })],
  test: { name, browser: inChromium(), testTimeout: 60_000, fileParallelism: false },
});

const inOtherBrowser = (name: string) => ({
  extends: true as const,
  test: {
    name,
    include: [`test/browser/${name}/*.test.ts`],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
  },
});

export default defineConfig({
  plugins: [react()],
  resolve: {
    // Stories and tests import the package by its public names, as an app does.
    alias: [
      { find: /^subako-kit$/, replacement: source("index.ts") },
      { find: /^subako-kit\/(client|mock|server|widgets)$/, replacement: source("$1/index.ts") },
      { find: /^subako-kit\/(locales\/.+)$/, replacement: source("$1.ts") },
      { find: /^subako-kit\/(.+\.css)$/, replacement: source("styles/$1") },
      { find: "subako-kit/mock/node", replacement: source("mock/node.ts") },
      { find: "@subako-ai/react", replacement: source("../test/recipes/sdk-stand-in.ts") },
      { find: "subako-kit/msw", replacement: source("mock/msw.ts") },
    ],
  },
  // Found late, a dependency reloads the page in the middle of a test run.
  optimizeDeps: {
    entries: [
      "{src,stories}/**/*.tsx",
      ".storybook/preview.tsx",
      "test/mock/contract/*.browser.ts",
    ],
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.{ts,tsx}"],
          exclude: ["test/{browser,e2e}/**", "test/recipes/vitest.test.tsx", "**/node_modules/**"],
          setupFiles: "test/support/vitest-setup.ts",
          environment: "jsdom",
          testTimeout: 60_000,
        },
      },
      // As in an app, with none of this repository's own set-up.
      {
        extends: true,
        test: { name: "recipe", include: ["test/recipes/vitest.test.tsx"], environment: "jsdom" },
      },
      // Every story runs twice, and axe checks it each time.
      stories("stories", {}),
      stories("stories-dark", { theme: "dark", direction: "rtl" }),
      inOtherBrowser("firefox"),
      inOtherBrowser("webkit"),
      {
        extends: true,
        test: {
          name: "worker",
          include: ["test/mock/contract/*.browser.ts"],
          browser: inChromium(),
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["test/{browser,e2e}/*.test.ts"],
          testTimeout: 60_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 10_000 } },
          fileParallelism: false,
        },
      },
    ],
  },
});
