import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { selectQuestion, textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { requestBoth } from "../support/approval-and-form.js";
import { buttonOn } from "../support/browser.js";
import { repo } from "../support/install.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp();

/** Through the CSSOM, which the page's strict CSP allows. It comes after the kit's own sheet. */
const setHostCss = (page, css) =>
  page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [sheet];
  }, css);
const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

describe("the stylesheet", () => {
  const BASE =
    "html body { margin: 0; font: 16px sans-serif; letter-spacing: 0; background: white; }";

  test.each(["tailwindcss/preflight.css", "bootstrap/dist/css/bootstrap.css"])(
    "renders the same, to the pixel, under %s",
    async (reset) => {
      const { page, session, go } = await openApp({
        page: { viewport: { width: 600, height: 1600 }, reducedMotion: "reduce" },
      });
      session.resolveApproval(session.requestApproval().event.call_id, {
        decision: "deny",
        message: "No.",
      });
      requestBoth(session);
      await go("transcript");
      await page.getByText("Denied").click();
      await buttonOn(page, "JSON").first().click();
      await buttonOn(page, "Deny").click();
      await page.getByRole("radio", { name: "Other" }).click();
      await page.mouse.click(599, 1599);

      await setHostCss(page, BASE);
      const bare = await page.screenshot();
      await setHostCss(page, (await readFile(join(repo, "node_modules", reset), "utf8")) + BASE);
      expect((await page.screenshot()).equals(bare)).toBe(true);
    },
  );

  test("has no rule for the app's own elements", async () => {
    const { page, go } = await openApp();
    await go("list");
    const selectors = await page.evaluate(() => {
      const within = (rules) =>
        [...rules].flatMap((rule) => rule.selectorText ?? within(rule.cssRules ?? []));
      const topLevelComma = /,(?!(?:[^()]|\([^()]*\))*\))/;
      return within(document.styleSheets[0].cssRules).flatMap((list) => list.split(topLevelComma));
    });
    expect(selectors.length).toBeGreaterThan(100);
    expect(selectors.filter((selector) => !selector.includes(".sbk-"))).toEqual([
      ".scroller",
      ".tall",
      ".bottom",
      ".clipping",
      ".side-bar",
    ]);
  });

  test("follows the app's colour scheme and variables, and not the system's scheme", async () => {
    const { page, session, go } = await openApp({ page: { colorScheme: "dark" } });
    session.requestApproval();
    await go("list");
    const surface = () => styleOf(page.locator(".sbk-card"), "backgroundColor");
    const [light, dark] = ["rgb(255, 255, 255)", "rgb(25, 25, 28)"];
    expect(await surface()).toBe(light);
    for (const [name, value] of [
      ["class", "dark"],
      ["data-theme", "dark"],
    ]) {
      await page.evaluate((attribute) => document.body.setAttribute(...attribute), [name, value]);
      expect(await surface()).toBe(dark);
      await page.evaluate((attribute) => document.body.removeAttribute(attribute), name);
    }
    await setHostCss(page, ":root { color-scheme: dark }");
    expect(await surface()).toBe(dark);
    await setHostCss(page, "main { --sbk-surface: rgb(1, 2, 3) }");
    expect(await surface()).toBe("rgb(1, 2, 3)");
    await setHostCss(
      page,
      `${await readFile(join(repo, "src/styles/shadcn.css"), "utf8")} :root { --card: rgb(4, 5, 6) }`,
    );
    expect(await surface()).toBe("rgb(4, 5, 6)");
  });

  test("respects reduced motion and forced colours", async () => {
    const { page, session, go } = await openApp({
      page: { reducedMotion: "reduce", forcedColors: "active" },
    });
    requestBoth(session);
    await go("list");
    expect(await styleOf(page.locator(".sbk-card").first(), "animationName")).toBe("none");
    expect(await styleOf(page.getByRole("radio").first(), "appearance")).toBe("auto");
  });
});

test.each([
  ["280px", 280, ""],
  ["280px, right to left", 280, "body { direction: rtl }"],
  ["200% zoom", 600, "body { zoom: 2 }"],
])(
  "at %s, in a scroller, a long URL moves nothing sideways and the page keeps its height",
  async (_, width, css) => {
    const { page, session, go } = await openApp({ page: { viewport: { width, height: 400 } } });
    await go("inScroller");
    await setHostCss(page, `body { margin: 0 } ${css}`);
    const measure = () =>
      page.evaluate(() =>
        [document.documentElement, document.querySelector(".scroller")]
          .map((box) => box.scrollWidth)
          .concat(document.documentElement.scrollHeight),
      );
    await expect.poll(() => session.openStreams).toBe(1);
    const before = await measure();

    const url = `https://example.com/${"a".repeat(2000)}`;
    session.requestApproval({
      tool: url.slice(0, 200),
      server: url.slice(0, 200),
      arguments: { [url.slice(0, 200)]: url },
    });
    session.requestInput({
      questions: [
        selectQuestion({ prompt: url, header: url, required: false, options: [url] }),
        textQuestion({ multiline: true }),
      ],
    });
    await page.getByRole("textbox").fill(url);
    await page.getByRole("radio").check();
    await page.locator("[aria-live]").getByText("waiting").waitFor({ state: "attached" });
    expect(await measure()).toEqual(before);
    expect((await buttonOn(page, "Allow").boundingBox()).height).toBeGreaterThanOrEqual(44);
    await buttonOn(page, "Submit").click();
    await page.getByText("Answered", { exact: true }).waitFor();
    expect(await measure()).toEqual(before);
  },
);
