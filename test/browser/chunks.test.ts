import { expect, test } from "vitest";
import { allow, buttonOn, statusesOn } from "../support/browser.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp([], { codeSplitting: true });
const CHUNKS = "**/chunks/*";
const FAILURE = "The requests could not be shown. Retry, or reload the page.";
const openPopover = (page) => page.getByRole("button", { name: /^Requests/ }).click();

/** Holds the chunks back until the returned function is called. */
async function holdChunks(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(CHUNKS, (route) => released.then(() => route.continue()));
  return release;
}

test("a list reads its log while its code loads, and does not look empty meanwhile", async () => {
  const { page, session, urlOf } = await openApp();
  session.requestApproval();
  const release = await holdChunks(page);
  await page.goto(urlOf("list"), { waitUntil: "commit" });
  await page.getByText("Loading…").waitFor();
  release();
  await expect.poll(() => statusesOn(page)).toEqual(["pending"]);
});

test("a popover that is pressed before its code has loaded opens once it has", async () => {
  const { page, session, urlOf } = await openApp();
  session.requestApproval();
  const release = await holdChunks(page);
  await page.goto(urlOf("popover"), { waitUntil: "commit" });
  await openPopover(page);
  await page
    .getByRole("button", { name: "Requests 1 waiting" })
    .and(page.locator("[aria-busy]"))
    .waitFor();
  release();
  await expect.poll(() => statusesOn(page)).toEqual(["pending"]);
});

test.each([
  ["Escape", (page) => page.keyboard.press("Escape")],
  ["a press elsewhere", (page) => page.mouse.click(850, 750)],
])("%s calls off a popover that is waiting for its code", async (_, leave) => {
  const { page, urlOf } = await openApp();
  const release = await holdChunks(page);
  await page.goto(urlOf("popover"), { waitUntil: "commit" });
  await openPopover(page);
  await page.getByRole("button", { expanded: true }).waitFor();
  await leave(page);
  await expect.poll(() => page.getByRole("button").getAttribute("aria-expanded")).toBe("false");
  release();
});

test("one Retry brings back both a list and a popover", async () => {
  const { page, session, go } = await openApp();
  session.requestApproval();
  await page.route(CHUNKS, (route) => route.abort());
  await go("popoverOverList", { catches: "1" });
  await buttonOn(page, "Retry").click({ trial: true });
  await page.unroute(CHUNKS);
  await buttonOn(page, "Retry").click();
  await expect.poll(() => statusesOn(page)).toEqual(["pending"]);
  await openPopover(page);
  await expect.poll(() => statusesOn(page)).toEqual(["pending", "pending"]);
});

test("a popover that is first opened after a deploy still works", async () => {
  const { page, session, go } = await openApp();
  const loaded = Promise.all(
    ["panel", "waiting-list"].map((name) => page.waitForResponse(`**/chunks/${name}.js`)),
  );
  await go("popover");
  await loaded;
  await page.route(CHUNKS, (route) => route.fulfill({ status: 404 }));
  const { settled } = session.requestApproval();
  await openPopover(page);
  await allow(page);
  expect(await settled).toMatchObject({ decision: "allow" });
});

test.each([
  ["list", () => {}],
  ["inbox", () => {}],
  ["popover", openPopover],
])("the %s, if its code fails to load, says so, and recovers on Retry", async (scenario, open) => {
  const { page, session, go } = await openApp();
  session.requestApproval();
  await page.route(CHUNKS, (route) => route.abort());
  await go(scenario, { ids: session.id, catches: "1" });
  await open(page);
  const alert = page.getByRole("alert").filter({ hasText: FAILURE });
  await buttonOn(alert, "Retry").click();
  await buttonOn(alert, "Retry").click({ trial: true });
  expect(await page.title()).toBe("chunk_failed");
  await page.unroute(CHUNKS);
  await buttonOn(alert, "Retry").click();
  await expect.poll(() => statusesOn(page)).toEqual(["pending"]);
  expect(await alert.count()).toBe(0);
});
