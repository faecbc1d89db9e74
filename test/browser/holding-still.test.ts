import { textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { buttonOn } from "../support/browser.js";
import { middleOf, PHONE, withPausedApp } from "../support/paused-app.js";
import { withTestApp } from "../support/test-app.js";

const openPaused = withPausedApp();
const openApp = withTestApp();

/** Room for a receipt's two lines. */
const RECEIPT_HEIGHT = 70;
const heightOf = async (locator) => (await locator.boundingBox()).height;
const argumentsOf = (rows) =>
  Object.fromEntries(Array.from({ length: rows }, (_, at) => [`key_${at}`, at]));
const order = (page) =>
  page.locator("[data-call-id]").evaluateAll((cards) => cards.map((card) => card.dataset.callId));

describe.each([
  ["list", "mouse", 450],
  ["list", "touch", 2100],
  ["transcript", "touch", 450],
  ["transcript", "mouse", 2100],
])("in a %s, by %s, at %i ms a card", (scenario, pointer, pace) => {
  test("eight presses on where the next button was 330 ms before all count", async () => {
    const ask = ({ session }) => {
      for (let at = 0; at < 8; at++)
        session.requestApproval({
          call_id: `call_${at}`,
          arguments: argumentsOf(1 + ((at * 3) % 5)),
        });
    };
    const { allow, pressAt, wait, statuses } = await openPaused(
      scenario,
      ask,
      pointer === "touch" ? PHONE : {},
    );
    await wait();
    for (let at = 0; at < 8; at++) {
      await allow(at).evaluate((button) => button.scrollIntoView({ block: "nearest" }));
      await wait(pace - 330);
      const [x, y] = await middleOf(allow(at));
      await wait(330);
      // A hand never lands on the very same pixel twice.
      await pressAt([x + (at % 2) * 6, y]);
      await expect.poll(async () => (await statuses())[at]).toBe("allowed");
    }
  });
});

describe.each([{}, PHONE])("a card that settles while another waits (%j)", (device) => {
  test("keeps its height and its call, with the outcome where its buttons were", async () => {
    const { card, allow, click, wait, statuses } = await openPaused("list", 2, device);
    await wait();
    const [height, [, buttonY]] = [await heightOf(card()), await middleOf(allow())];
    await click();
    await expect.poll(statuses).toEqual(["allowed", "pending"]);
    expect(await heightOf(card())).toBeCloseTo(height, 1);
    expect(await card().getByText("order_id").isVisible()).toBe(true);
    const [, outcomeY] = await middleOf(card().getByText("Allowed"));
    expect(Math.abs(outcomeY - buttonY)).toBeLessThan(8);
  });

  test("takes no room for a failure either, until its details are asked for", async () => {
    const { page, mock, card, allow, click, press, wait } = await openPaused("list", 2, device);
    await wait();
    const next = await allow(1).boundingBox();
    mock.failNext({ type: "status", status: 403, route: "settle" });
    await click();
    await page.getByRole("alert").getByText("This was not sent").waitFor();
    expect(await allow(1).boundingBox()).toEqual(next);
    await wait(1000);
    await press(buttonOn(card(), "Details"));
    expect(await page.getByRole("alert").textContent()).toMatch(
      /^You pressed “Allow”.*answer 403\.$/,
    );
  });
});

test("the cards hold still until five seconds pass with no activity, and focus alone is none", async () => {
  const { page, session, card, click, wait, statuses } = await openPaused("list", 2);
  await wait();
  const height = await heightOf(card());
  await click();
  await expect.poll(statuses).toEqual(["allowed", "pending"]);
  session.requestApproval({ call_id: "new" });
  for (const act of [() => page.mouse.move(200, 150), () => page.keyboard.press("Shift")]) {
    await wait(4500);
    await act();
  }
  await wait(4500);
  await expect.poll(() => statuses().then(() => order(page))).toEqual(["call_0", "call_1", "new"]);
  expect(await heightOf(card())).toBeCloseTo(height, 1);
  await wait(600);
  await expect.poll(() => heightOf(card())).toBeLessThan(RECEIPT_HEIGHT);
});

test("a lone card shrinks at once, and its receipt goes once the mouse has left", async () => {
  const { page, card, click, wait, statuses } = await openPaused("list");
  await wait();
  await click();
  await expect.poll(statuses).toEqual(["allowed"]);
  expect(await heightOf(card())).toBeLessThan(RECEIPT_HEIGHT);
  await page.mouse.move(850, 750);
  await wait(4100);
  await expect.poll(statuses).toEqual([]);
});

test("an inbox sorts nothing again under the person, and a second click allows no other call", async () => {
  let sessions;
  const ask = ({ mock }) => {
    sessions = [0, 1].map(() => mock.createSession());
    const at = (minutes) => new Date(minutes * 60_000).toISOString();
    sessions[0].requestApproval({ call_id: "call_0", created_at: at(1) });
    sessions[1].requestApproval({ call_id: "call_1", created_at: at(2) });
    sessions[0].requestApproval({ call_id: "call_2", created_at: at(3) });
    return { ids: sessions.map(({ id }) => id).join() };
  };
  const { page, allow, pressAt, wait, statuses, posted } = await openPaused("inbox", ask);
  await expect.poll(statuses).toHaveLength(3);
  await wait(700);
  const spot = await middleOf(allow(0));
  await pressAt(spot);
  await expect.poll(statuses).toEqual(["allowed", "pending", "pending"]);
  sessions[0].requestApproval({ call_id: "late" });
  await wait(800);
  await pressAt(spot);
  await expect
    .poll(() => wait(100).then(() => order(page)))
    .toEqual(["call_0", "call_2", "call_1", "late"]);
  expect(posted()).toEqual(["call_0"]);

  await wait(5000);
  await expect.poll(() => order(page)).toEqual(["call_1", "call_0", "call_2", "late"]);
  expect(await page.getByRole("heading").count()).toBe(2);
});

test.each([
  ["the inbox's search", "split", "searchbox"],
  ["a form's field", "list", "textbox"],
])("text that comes with no key press, as by dictation, stays in %s", async (_, scenario, role) => {
  const { page, session, go } = await openApp();
  session.requestInput({ questions: [textQuestion()] });
  await go(scenario);
  await page.locator("[data-request-row], [data-call-id]").waitFor();
  const field = page.locator(".sbk-list").getByRole(role);
  await field.focus();
  await page.keyboard.insertText("Row B");
  expect(await field.inputValue()).toBe("Row B");
});

test("on a phone, a double tap on the way back from a card opens no row", async () => {
  const { page, card, press, wait } = await openPaused("split", 12, PHONE);
  await press(page.locator("[data-request-row=call_3]"));
  await wait(1000);
  const spot = await middleOf(buttonOn(page, "All requests"));
  await page.touchscreen.tap(...spot);
  // As after a scroll, which brings a row to where the button was.
  await page.locator(".sbk-inbox-list").evaluate((list) => {
    list.style.cssText = "position:fixed;inset:0";
  });
  await wait(120);
  await page.touchscreen.tap(...spot);
  expect(await page.locator("[aria-current]").getAttribute("data-request-row")).toBe("call_3");
  expect(await card(3).isVisible()).toBe(false);
});

test("scrolling beside the cards keeps them still, as working in them does", async () => {
  const { page, session, card, statuses, wait } = await openPaused("list", 12);
  session.resolveApproval("call_0", { decision: "deny" });
  await expect.poll(statuses).toContain("denied");
  await wait(4000);
  await page.mouse.move(890, 400);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await wait(4000);
  expect(await heightOf(card(0))).toBeGreaterThan(RECEIPT_HEIGHT * 2);
  await wait(1500);
  await expect.poll(() => heightOf(card(0))).toBeLessThan(RECEIPT_HEIGHT * 2);
});
