import { describe, expect, test } from "vitest";
import { buttonOn, statusesOn } from "../support/browser.js";
import { middleOf, withPausedApp } from "../support/paused-app.js";

const openWithPausedClock = withPausedApp();

describe("a real press on Allow is not taken just after", () => {
  test.each(["list", "headless"])("it appears (%s)", async (scenario) => {
    const { wait, expectGuarded } = await openWithPausedClock(scenario);
    await wait(450);
    await expectGuarded();
  });

  test("its call changes", async () => {
    const { page, session, statuses, wait, expectGuarded } = await openWithPausedClock("list");
    await wait();
    session.requestApproval({ call_id: "call_0", arguments: { amount: 9999 } });
    await expect.poll(() => statuses().then(() => page.getByText("9999").count())).toBe(1);
    await expectGuarded();
  });

  test("a card above it shrinks to a receipt", async () => {
    const { page, session, wait, expectGuarded } = await openWithPausedClock("transcript", 2);
    await wait();
    session.resolveApproval("call_0", { decision: "deny" });
    await expect.poll(() => statusesOn(page)).toEqual(["denied", "pending"]);
    await wait(5050);
    await expectGuarded(1);
  });

  test("a new card pushes it up", async () => {
    const { session, statuses, wait, expectGuarded } = await openWithPausedClock("atBottom");
    await wait();
    session.requestInput();
    await expect.poll(statuses).toEqual(["pending", "pending"]);
    await expectGuarded();
  });

  test("it scrolls under a still pointer", async () => {
    const { page, allow, wait, expectGuarded } = await openWithPausedClock("inScroller");
    const scrollTo = (top) =>
      page.locator(".scroller").evaluate((box, y) => box.scrollTo(0, y), top);
    await scrollTo(9999);
    const spot = await middleOf(allow());
    await scrollTo(0);
    await page.mouse.move(...spot);
    await wait();
    await scrollTo(9999);
    await expectGuarded();
  });

  test("the window regains focus", async () => {
    const { page, wait, expectGuarded } = await openWithPausedClock("list");
    // Playwright keeps every page focused, so this plays what a browser does.
    await page.evaluate(() => {
      document.hasFocus = () => false;
      window.dispatchEvent(new Event("blur"));
    });
    await wait();
    await page.evaluate(() => window.dispatchEvent(new Event("focus")));
    await expectGuarded();
  });

  test("Back brings it back", async () => {
    const { page, wait, expectGuarded } = await openWithPausedClock("list");
    await wait();
    for (const name of ["Deny", "Back"])
      await page.mouse.click(...(await middleOf(buttonOn(page, name))));
    await expectGuarded();
  });
});

test("a press that began too soon is not taken, however long it is held", async () => {
  const { page, allow, wait } = await openWithPausedClock("list");
  await page.mouse.move(...(await middleOf(allow())));
  await page.mouse.down();
  await wait();
  await page.mouse.up();
  expect(await statusesOn(page)).toEqual(["pending"]);
});

test("scrolling to Allow, and a card that arrives below it, cost no wait", async () => {
  const { page, session, mock, statuses, click, wait } = await openWithPausedClock("inScroller");
  await wait();
  await page.locator(".scroller").evaluate((box) => box.scrollTo(0, 9999));
  session.requestInput();
  await expect.poll(statuses).toEqual(["pending", "pending"]);
  await click();
  await expect.poll(() => mock.posted.length).toBe(1);
});

describe("of two approvals, only the first is settled, and focus goes to its receipt, after", () => {
  const expectOnlyFirst = async ({ page, mock }) => {
    expect(await statusesOn(page)).toEqual(["allowed", "pending"]);
    expect(mock.posted).toHaveLength(1);
  };

  test("a held Enter", async () => {
    const app = await openWithPausedClock("list", 2);
    await app.allow().focus();
    await app.wait();
    await app.page.keyboard.down("Enter");
    await expect.poll(() => statusesOn(app.page)).toEqual(["allowed", "pending"]);
    for (let repeats = 0; repeats < 5; repeats++) {
      await app.wait(1000);
      await app.page.keyboard.down("Enter");
    }
    await expectOnlyFirst(app);
    expect(await app.page.locator(":focus").getAttribute("data-status")).toBe("allowed");
  });

  test("a double click", async () => {
    const app = await openWithPausedClock("list", 2);
    await app.wait();
    await app.page.mouse.dblclick(...(await middleOf(app.allow())));
    await expect.poll(() => statusesOn(app.page)).toEqual(["allowed", "pending"]);
    expect(await app.page.locator(":focus").getAttribute("data-status")).toBe("allowed");
    await expectOnlyFirst(app);
  });
});
