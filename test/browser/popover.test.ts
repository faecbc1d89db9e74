import { expect, test } from "vitest";
import { allow, buttonOn, statusesOn } from "../support/browser.js";
import { PHONE } from "../support/paused-app.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp();

async function openPopover(scenario, params) {
  const app = await openApp();
  const { settled } = app.session.requestApproval();
  await app.go(scenario, params);
  await app.page.getByRole("button", { name: /^Requests/ }).click();
  return { ...app, settled, panel: app.page.locator(".sbk-panel") };
}

/** Whether all of an element is on screen, with nothing over it. */
function isWhollyOnTop(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const steps = [0.05, 0.5, 0.95];
  return steps.every((x) =>
    steps.every((y) =>
      element.contains(element.getRootNode().elementFromPoint(left + x * width, top + y * height)),
    ),
  );
}

test.each([
  ["a clipping header, beside a side bar", "inHeader", {}],
  ["a shadow root", "inHeader", { shadow: "1" }],
  ["a native dialog", "popoverInModal", { kind: "native" }],
  ["a transformed dialog", "popoverInModal", { kind: "div" }],
])("in %s, the whole panel shows, and works", async (_, scenario, params) => {
  const { panel, settled } = await openPopover(scenario, params);
  await expect.poll(() => panel.evaluate(isWhollyOnTop)).toBe(true);
  await allow(panel);
  expect(await settled).toMatchObject({ decision: "allow" });
});

test("its panel keeps a scoped theme", async () => {
  const { panel } = await openPopover("inHeader");
  const lookOf = (card) => [
    getComputedStyle(card).backgroundColor,
    getComputedStyle(card).borderRadius,
  ];
  expect(await panel.locator(".sbk-card").evaluate(lookOf)).toEqual(["rgb(25, 25, 28)", "3px"]);
});

test("a dropdown that opens from inside it is on top, even at a low z-index", async () => {
  const { page, panel } = await openPopover("popover");
  await buttonOn(panel, "Allow").click({ trial: true });
  const dropdown = await page.evaluateHandle(() => {
    const list = document.body.appendChild(document.createElement("div"));
    list.style.cssText = "position:fixed;z-index:50;top:80px;left:40px;width:99px;height:99px";
    return list;
  });
  expect(await dropdown.evaluate(isWhollyOnTop)).toBe(true);
});

test("on a phone, the split inbox shows the rows or the card, and focus follows", async () => {
  const { page, session, go } = await openApp({
    page: { viewport: { width: 375, height: 667 }, hasTouch: true },
  });
  session.requestApproval({ call_id: "a" });
  session.requestApproval({ call_id: "b" });
  await go("split");
  await page.locator("[data-request-row=a]").tap();
  expect(await page.locator(":focus").getAttribute("data-call-id")).toBe("a");
  expect(await page.getByRole("searchbox").isVisible()).toBe(false);
  await buttonOn(page, "Allow").tap();
  await expect.poll(() => statusesOn(page)).toEqual(["allowed"]);
  await buttonOn(page, "All requests").tap();
  expect(await page.locator(":focus").getAttribute("data-request-row")).toBe("a");
});

test.each(["tap", "click"])(
  "a %s on a card that it partly covers only closes it",
  async (press) => {
    const { page, mock, session, go } = await openApp({ page: PHONE });
    session.requestApproval();
    await go("popoverOverList");
    await page.getByRole("button", { name: /^Requests/ }).tap();
    await page.locator(".sbk-panel").waitFor();
    await buttonOn(page.locator("#list"), "Allow")[press]();
    await page.locator(".sbk-panel").waitFor({ state: "detached" });
    expect(await statusesOn(page)).toEqual(["pending"]);
    expect(mock.posted).toEqual([]);
  },
);

test("Escape and its own button close it and focus that button, and a press elsewhere leaves focus there", async () => {
  const { page, panel } = await openPopover("popover");
  const trigger = page.getByRole("button", { name: /^Requests/ });
  const isFocused = () => trigger.evaluate((button) => button === document.activeElement);
  expect(await trigger.getAttribute("aria-controls")).toBe(await panel.getAttribute("id"));
  for (const close of [() => page.keyboard.press("Escape"), () => trigger.click()]) {
    await buttonOn(panel, "Allow").focus();
    await close();
    await expect.poll(isFocused).toBe(true);
    expect(await trigger.getAttribute("aria-expanded")).toBe("false");
    expect(await panel.count()).toBe(0);
    await trigger.click();
  }
  await buttonOn(panel, "Allow").focus();
  await page.mouse.click(850, 750);
  await panel.waitFor({ state: "detached" });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  expect(await isFocused()).toBe(false);
});
