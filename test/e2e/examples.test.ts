import { spawn } from "node:child_process";
import { once } from "node:events";
import { preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { allow, buttonOn, firstLoadOf, statusesOn, withChromium } from "../support/browser.js";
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

async function openBuilt(root, options) {
  const site = await preview({ root, configFile: false, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => site.close());
  const page = await openPage(options);
  await page.goto(site.resolvedUrls.local[0]);
  return page;
}

/** Settles the example's approval and form, across a reload, and returns the colour of a card. */
async function playDemo(page) {
  await page.getByText("9007199254740993").waitFor();
  const surface = await page
    .locator(".sbk-card")
    .evaluate((card) => getComputedStyle(card).backgroundColor);
  await allow(page);
  await page.getByRole("radio", { name: "Tuesday" }).press("Space");
  await page.getByRole("textbox").fill("Row B");
  await page.reload();
  expect(await page.getByRole("textbox").inputValue()).toBe("Row B");
  await page.getByRole("textbox").press("Enter");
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
  const page = await openBuilt(app, { colorScheme: "dark" });
  // Its scheme comes from a <meta>, which the build's CSS knows nothing of.
  expect(await playDemo(page)).toBe("rgb(25, 25, 28)");
  expect(await statusesOn(page)).toEqual(["allowed", "submitted"]);
  expect(await run(app, "node", "--input-type=module", "--eval", RENDER_ON_SERVER)).toMatch(
    /^18\.\S+ 2\n/,
  );
});

test("the back office, on Mantine, does its job", slow, async () => {
  const page = await openBuilt(await built("back-office", tarball), {
    viewport: { width: 1280, height: 800 },
  });
  await page.getByRole("searchbox", { name: "Search" }).fill("ord_1077");
  await expect.poll(() => page.locator("[data-request-row]").count()).toBe(1);
  await page.locator("[data-request-row]").click();
  await allow(page);
  await expect.poll(() => statusesOn(page)).toEqual(["allowed"]);

  await buttonOn(page, "Chat").click();
  await page.getByRole("button", { name: /^Requests/ }).click();
  await allow(page.getByRole("dialog"));
  await page.getByText("on its way back to your card").waitFor();

  await buttonOn(page, "History").click();
  await page.getByRole("searchbox").fill("ord_903");
  await page.getByText("1 receipt found").waitFor();
  expect(await page.locator(".sbk-button, .sbk-link, .sbk-input").count()).toBe(0);
});

test(
  "the Next example lets only a manager allow a large refund, gives the browser no credential, and loads the cards late",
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

    const replies = [];
    async function signInAs(role) {
      const page = await openPage();
      page.on("requestfinished", (request) =>
        replies.push(
          request
            .response()
            .then((reply) => reply.text())
            .catch(() => ""),
        ),
      );
      await page.goto(url);
      const reading = page.waitForRequest(/\/events/);
      await buttonOn(page, `Sign in as ${role}`).click();
      return { page, session: (await reading).url().replace(/\/events.*/, "") };
    }
    const waiting = (page, amount) => page.locator("[data-status=pending]", { hasText: amount });

    const { page: agent } = await signInAs("agent");
    await allow(waiting(agent, "$128.50"));
    await allow(waiting(agent, "$640.50"));
    await agent.getByRole("alert").getByText("Refunds over $500 need a manager.").waitFor();

    const firstLoad = await firstLoadOf(agent);
    expect(firstLoad).toContain("sbk-list");
    expect(firstLoad).not.toContain("data-sbk-question");

    const { page: viewer, session } = await signInAs("viewer");
    const callId = await waiting(viewer, "$640.50").getAttribute("data-call-id");
    expect(await buttonOn(viewer, "Allow").count()).toBe(0);
    const postByHand = (path) =>
      fetch(path, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: '{"decision":"deny"}',
      }).then(({ status }) => status);
    expect(await viewer.evaluate(postByHand, `${session}/approvals/${callId}`)).toBe(403);
    expect((await fetch(`${session}/events`)).status).toBe(403);

    const { page: manager } = await signInAs("manager");
    await allow(waiting(manager, "$640.50"));
    await manager.getByRole("textbox").fill("Both are refunded.");
    await buttonOn(manager, "Submit").click();
    await viewer.reload();
    await expect.poll(() => statusesOn(viewer)).toContain("submitted");
    await viewer
      .locator("[data-status=allowed]", { hasText: "ord_1042" })
      .getByText("By the manager")
      .waitFor();
    await viewer
      .locator("[data-status=allowed]", { hasText: "ord_1041" })
      .getByText("By the agent")
      .waitFor();

    const texts = await Promise.all(replies);
    expect(texts.filter((text) => text.includes("approval_requested")).length).toBeGreaterThan(3);
    expect(texts.filter((text) => /sbk_(ak|st)_\w/.test(text))).toEqual([]);
  },
);
