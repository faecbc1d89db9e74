import { expect, test } from "vitest";
import { buttonOn, statusesOn } from "../support/browser.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp();

test("a card that arrives leaves focus and the caret alone, and is announced once, politely", async () => {
  const { page, session, go } = await openApp();
  await go("list");
  await page.evaluate(() => {
    window.said = [];
    const note = ({ target }) =>
      target.ariaLive &&
      target.textContent &&
      window.said.push([target.ariaLive, target.textContent]);
    new MutationObserver((changes) => changes.forEach(note)).observe(document, {
      subtree: true,
      childList: true,
    });
  });
  await page.getByLabel("Message").fill("Hello");
  await page.keyboard.press("ArrowLeft");
  session.requestApproval();
  await page.waitForFunction(() => window.said.length > 0);
  await page.keyboard.type("!");
  expect(await page.getByLabel("Message").inputValue()).toBe("Hell!o");
  expect(await page.evaluate(() => window.said)).toEqual([
    ["polite", "The agent is waiting for approval to use issue_refund."],
  ]);
});

test("a fold opens by keyboard, keeps focus in the card, and leaves the buttons within reach", async () => {
  const { page, session, go } = await openApp();
  const keys = Object.fromEntries(Array.from({ length: 199 }, (_, at) => [`k${at}`, at]));
  session.requestApproval({ arguments: { ...keys, bcc: "eve@example.com" } });
  await go("list");
  const allowIsOnScreen = async () => {
    const { y, height } = await buttonOn(page, "Allow").boundingBox();
    return y >= 0 && y + height <= 800;
  };
  expect(await allowIsOnScreen()).toBe(true);

  await buttonOn(page, "Copy").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByText("k100", { exact: true }).waitFor();
  expect(await allowIsOnScreen()).toBe(true);
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").textContent()).toMatch(/^Show (more|less)$/);
});

test("spaces take up room, so text after them cannot hide past the edge", async () => {
  const { page, session, go } = await openApp();
  session.requestApproval({ arguments: { a: `x${" ".repeat(600)}y` } });
  await go("list");
  expect((await page.getByRole("list").boundingBox()).height).toBeGreaterThan(100);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(900);
});

test("a model's markup fetches nothing", async () => {
  const { page, session, go } = await openApp();
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  session.requestApproval({ arguments: { body: '<img src="/beacon"> ![](/beacon)' } });
  await go("list");
  await page.getByText("beacon").waitFor();
  expect(fetched.filter((url) => url.includes("beacon"))).toEqual([]);
});

test("a double click on Deny does not send the denial", async () => {
  const { page, session, go } = await openApp();
  session.requestApproval();
  await go("atBottom");
  await buttonOn(page, "Deny").dblclick({ position: { x: 70, y: 18 } });
  expect(await statusesOn(page)).toEqual(["pending"]);
});

test("Escape cancels a real IME conversion without closing the reason", async () => {
  const { page, session, go } = await openApp();
  session.requestApproval();
  await go("list");
  await buttonOn(page, "Deny").click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: "へんきん",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await page.keyboard.press("Escape");
  expect(await page.getByLabel("Reason").inputValue()).toBe("へんきん");
});

test("Copy puts the exact text on the real clipboard", async () => {
  const { page, session, go } = await openApp({
    page: { permissions: ["clipboard-read", "clipboard-write"] },
  });
  session.requestApproval({ arguments: '{"id":9007199254740993, "amount":640.50}' });
  await go("list");
  await buttonOn(page, "Copy").click();
  await buttonOn(page, "Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '{"id":9007199254740993, "amount":640.50}',
  );
});

test("an app's dialog before Allow leaves the popover open, and takes its own Escape", async () => {
  const { page, session, go } = await openApp();
  const { settled } = session.requestApproval();
  await go("popover", { confirm: "1" });
  await page.getByRole("button", { name: /Requests/ }).click();
  await buttonOn(page, "Allow").click();
  await buttonOn(page, "Yes").press("Escape");
  await buttonOn(page, "Allow").click();
  await buttonOn(page, "Yes").click();
  expect(await settled).toMatchObject({ decision: "allow" });
});
