import { chromium } from "playwright";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { chromiumOptions } from "../../scripts/browsers.js";

/** Starts Chromium for a test file. Returns a function that opens a page, which fails its test if it logs an error. */
export function withChromium(args = []) {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ ...chromiumOptions(), args });
  });
  afterAll(() => browser?.close());

  return async (options = {}) => {
    const context = await browser.newContext({ viewport: { width: 900, height: 800 }, ...options });
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => {
      // The browser's own lines about requests that a test has made fail.
      const expected = /Failed to load resource|CORS policy|allowed_origins/.test(message.text());
      if (message.type() === "error" && !expected) errors.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      if (errors.length > 0) throw new Error(`The page logged: ${errors.join("\n")}`);
    });
    return context.newPage();
  };
}

export const statusesOn = (page) =>
  page.locator("[data-call-id]").evaluateAll((cards) => cards.map((card) => card.dataset.status));

export const buttonOn = (page, name) => page.getByRole("button", { name, exact: true });

/** Points at Allow and then presses it. Playwright waits while the guard has it disabled. */
export async function allow(card) {
  await buttonOn(card, "Allow").hover();
  await buttonOn(card, "Allow").click();
}

/** All the JavaScript that a page's HTML names, and so loads first. */
export async function firstLoadOf(page) {
  const read = async (path) => (await page.request.get(new URL(path, page.url()).href)).text();
  const paths = (await read(page.url())).match(/\/[\w/.~-]+\.js\b/g);
  return (await Promise.all([...new Set(paths)].map(read))).join("\n");
}

/** Presses Show more, and waits for the part that it unfolds. */
export async function showMore(page) {
  await buttonOn(page, "Show more").click();
  await page.locator(".sbk-part:focus").waitFor();
}
