import { expect, test } from "vitest";
import { requestBoth } from "../support/approval-and-form.js";
import { allow, buttonOn, statusesOn } from "../support/browser.js";
import { withTestApp } from "../support/test-app.js";

// A name other than localhost makes the page an insecure context, as on plain HTTP.
const openApp = withTestApp(["--host-resolver-rules=MAP plain.test 127.0.0.1"]);

async function settleBoth(page) {
  await allow(page);
  await page.getByRole("radio", { name: "Tue" }).focus();
  await page.keyboard.press("ArrowDown");
  await page.getByRole("textbox", { name: "Your name" }).fill("A");
  await page.keyboard.press("Enter");
  await page.locator("[data-status=submitted]").getByText("Wed").waitFor();
  return statusesOn(page);
}

test("in the app's form, in its dialog, it adds no field, never submits, and keeps Escape for the reason", async () => {
  const { page, session, go } = await openApp();
  requestBoth(session);
  await go("inFormInDialog");
  await buttonOn(page, "Deny").click();
  await page.keyboard.press("Escape");
  expect(await page.locator(":focus").textContent()).toBe("Deny");
  await page.getByRole("radio", { name: "Yes" }).check();
  await page.keyboard.press("Enter");
  expect(await page.locator("form").evaluate((form) => [...new FormData(form).keys()])).toEqual([
    "own",
  ]);
  expect(await settleBoth(page)).toEqual(["allowed", "submitted"]);
  expect(page.url()).not.toContain("submitted");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("in a shadow root it works, and keeps focus", async () => {
  const { page, session, go } = await openApp();
  requestBoth(session);
  await go("transcript", { shadow: "1" });
  expect(await settleBoth(page)).toEqual(["allowed", "submitted"]);
  expect(await page.locator(".sbk-card:focus").getAttribute("data-status")).toBe("submitted");
});

test("on plain HTTP it settles, and copies", async () => {
  const { page, session, urlOf } = await openApp({ mock: { allowedOrigins: ["*"] } });
  requestBoth(session);
  await page.goto(urlOf("list").replace("127.0.0.1", "plain.test"));
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);
  await buttonOn(page, "Copy").click();
  await page.getByLabel("Message").press("Control+V");
  expect(await page.getByLabel("Message").inputValue()).toMatch(/^{"id":7,/);
  await page.goto(urlOf("transcript").replace("127.0.0.1", "plain.test"));
  expect(await settleBoth(page)).toEqual(["allowed", "submitted"]);
});

test("with no stylesheet it is still usable", async () => {
  const { page, session, go } = await openApp();
  requestBoth(session);
  await go("transcript");
  await page.locator("link[rel=stylesheet]").evaluate((link) => link.remove());
  expect(await settleBoth(page)).toEqual(["allowed", "submitted"]);
});
