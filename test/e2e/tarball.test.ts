import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createMockSubako } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";
import { preview } from "vite";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { allow, buttonOn, firstLoadOf, statusesOn, withChromium } from "../support/browser.js";
import { installApp, pack, repo, run, scratchFolders } from "../support/install.js";

const openPage = withChromium();
const scratch = scratchFolders();
let installed;
let site;
let tarball;

beforeAll(async () => {
  const app = await scratch();
  tarball = await pack(await scratch());
  await installApp("test/e2e/empty-app", app, tarball);
  installed = join(app, "node_modules/subako-kit");
  await run(app, "npx", "vite", "build");
  site = await preview({ root: app, configFile: false, preview: { host: "127.0.0.1", port: 0 } });
  return () => site.close();
});

test("every link in its docs leads to a file and a heading that it has", () => {
  const anchorsOf = (path) =>
    [...readFileSync(path, "utf8").matchAll(/(?:^#+ (.+)|<a (?:id|name)="([^"]+)")/gm)].map(
      ([, heading, id]) =>
        id ??
        heading
          .toLowerCase()
          .replaceAll(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
    );
  const links = readdirSync(installed, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md") && !name.includes("node_modules"))
    .map((name) => join(installed, name))
    .flatMap((page) =>
      [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^#)]*)(?:#([^)]+))?\)/g)].map(
        ([, file, anchor]) => ({ page, target: file ? join(dirname(page), file) : page, anchor }),
      ),
    );
  expect(links.length).toBeGreaterThan(50);
  expect(
    links.filter(
      ({ target, anchor }) =>
        !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

test("the recipe for Playwright passes against it", async () => {
  vi.stubEnv("APP_URL", site.resolvedUrls.local[0]);
  expect(
    await run(repo, "npx", "playwright", "test", "--config", "test/e2e/playwright-recipe"),
  ).toContain("1 passed");
});

test("in an empty Vite app, a request from another origin appears live, is settled, and stays settled", async () => {
  const mock = createMockSubako();
  const session = mock.createSession();
  const subako = await serveMock(mock);
  onTestFinished(subako.close);

  const page = await openPage();
  const query = new URLSearchParams({
    baseUrl: subako.url,
    sessionId: session.id,
    token: session.token,
  });
  await page.goto(`${site.resolvedUrls.local[0]}?${query}`);
  await expect.poll(() => session.openStreams).toBe(1);

  const approval = session.requestApproval({ arguments: '{"order_id":9007199254740993}' });
  await page.getByText("9007199254740993").waitFor();
  const background = await page
    .locator(".sbk-card")
    .evaluate((card) => getComputedStyle(card).backgroundColor);
  expect(background).toBe("rgb(255, 255, 255)");
  await allow(page);
  expect(await approval.settled).toMatchObject({ decision: "allow" });

  const form = session.requestInput();
  await page.getByRole("textbox", { name: "Your name" }).fill("Table 4");
  await buttonOn(page, "Submit").click();
  expect((await form.settled).resolution.data.answers[0].outcome.data.value).toBe("Table 4");

  await page.reload();
  await page.getByRole("heading", { name: "allowed submitted" }).waitFor();
  expect(await statusesOn(page)).toEqual([]);
  expect(mock.posted).toHaveLength(2);

  const firstLoad = await firstLoadOf(page);
  expect(firstLoad).toContain("sbk-list");
  expect(firstLoad).not.toContain("data-sbk-question");
});

test("the recipe for Jest passes against it", { timeout: 600_000 }, async () => {
  const app = await scratch();
  await installApp("test/e2e/jest-recipe", app, tarball);
  expect(JSON.parse(await run(app, "npx", "jest", "--json"))).toMatchObject({ numPassedTests: 1 });
});
