import "@testing-library/jest-dom/vitest";
import { cleanup, configure } from "@testing-library/react";
import { clearDrafts } from "subako-kit";
import { afterEach, beforeAll, beforeEach, vi } from "vitest";

configure({ asyncUtilTimeout: 10_000 });

// The lists' code loads in real time, which a test on fake timers does not wait for.
beforeAll(() => vi.dynamicImportSettled());

// A warning from React, or anything that the kit logs, fails the test unless it has its own spy.
let logged = [];
beforeEach(() => {
  logged = [];
  vi.spyOn(console, "error").mockImplementation((...args) => {
    // Many tests break a widget or a callback on purpose. `faults.test.tsx` covers what is said of that.
    if (!String(args[0]).startsWith("subako-kit: [")) logged.push(args);
  });
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  clearDrafts();
  if (logged.length > 0) throw new Error(`Unexpected console.error: ${logged[0].join(" ")}`);
});
