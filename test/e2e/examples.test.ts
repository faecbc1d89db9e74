import { spawn } from "node:child_process";
import { once } from "node:events";
import { preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { allow, buttonOn, statusesOn, withChromium } from "../support/browser.js";
import { installApp, pack, repo, run, scratchFolders } from "../support/install.js";

const openPage = withChromium();
const scratch = scratchFolders();
const slow = { timeout: 900_000 };
let tarball;
beforeAll(async () => {
  tarball = await pack(await scratch());
});

async function built(example, kit) {
  const app = await scratch();
  await installApp(`examples/${example}`, app, kit);
  await run(app, "npm", "run", "build");
  return app;
}

/** Settles the demo agent's approval and form, and returns the colour of a card. */
async function playDemo(page) {
  await page.getByText("9007199254740993").waitFor();
  const surface = await page
    .locator(".sbk-card")
    .evaluate((card) => getComputedStyle(card).backgroundColor);
  await allow(page);
  await page.getByRole("radio", { name: "Tuesday" }).press("Space");
  await page.getByRole("textbox").fill("Row B");
  await page.keyboard.press("Enter");
  await page.locator("[data-status=submitted]").first().waitFor();
  return surface;
}

const RENDER_ON_SERVER = `
  import { createElement, version } from "react";
  import { renderToString } from "react-dom/server";
  import { RequestCard } from "subako-kit";
  import { approvalRequested, inputRequested } from "subako-kit/mock";
  console.error = (warning) => { throw new Error(warning); };
  const html = [approvalRequested(), inputRequested()].map((event) => renderToString(createElement(RequestCard, { event, onDecide() {} })));
  console.log(version, html.join().match(/data-status="pending"/g).length);`;

// An install from git takes what has been committed.
test.each([
  ["the tarball", () => tarball],
  ["a git URL", () => `git+file://${repo}`],
])("the Vite example, on React 18, does its job from %s", slow, async (_, kit) => {
  const app = await built("vite", kit());
  const site = await preview({
    root: app,
    configFile: false,
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => site.close());
  const page = await openPage({ colorScheme: "dark" });
  await page.goto(site.resolvedUrls.local[0]);
  // Its scheme comes from a <meta>, which the build's CSS knows nothing of.
  expect(await playDemo(page)).toBe("rgb(25, 25, 28)");
  expect(await statusesOn(page)).toEqual(["allowed", "submitted"]);
  expect(await run(app, "node", "--input-type=module", "--eval", RENDER_ON_SERVER)).toMatch(
    /^18\.\S+ 2\n/,
  );
});

test(
  "the Next example does its job, and gives a token only to the session's own user",
  slow,
  async () => {
    const app = await built("next", tarball);
    const server = spawn(
      "node",
      ["with-mock.js", "start", "--hostname", "127.0.0.1", "--port", "0"],
      { cwd: app, env: { ...process.env, NODE_ENV: "production" } },
    );
    onTestFinished(() => void server.kill());
    let output = "";
    while (!output.includes("Ready")) output += await once(server.stdout, "data");
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(output)[0];

    const [page, stranger] = [await openPage(), await openPage()];
    await page.goto(url);
    const asked = page.waitForRequest(/\/token$/);
    await buttonOn(page, "Start as a new user").click();
    expect(await playDemo(page)).toBe("rgb(255, 255, 255)");
    await page.reload();
    await expect.poll(() => statusesOn(page)).toEqual(["submitted", "allowed"]);
    expect(await page.content()).not.toContain("sbk_ak_");

    const tokenUrl = (await asked).url();
    expect((await stranger.request.post(tokenUrl)).status()).toBe(401);
    await stranger.goto(url);
    await buttonOn(stranger, "Start as a new user").click();
    await buttonOn(stranger, "Allow").waitFor();
    expect((await stranger.request.post(tokenUrl)).status()).toBe(404);
  },
);
