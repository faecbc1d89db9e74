import { confirmQuestion, textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { buttonOn } from "../support/browser.js";
import { middleOf, PHONE, withPausedApp } from "../support/paused-app.js";

const openPaused = withPausedApp();

const resize = (page, id, height) =>
  page.locator(id).evaluate((block, px) => (block.style.height = `${px}px`), height);
const scrollToEnd = (page) => page.evaluate(() => scrollTo(0, 1e6));
const hint = (page) => page.locator(".sbk-hint:not(:empty)").allTextContents();

describe.each([100, 400])("on a phone at the end of five approvals, a tap %i ms after", (delay) => {
  test("the last has settled lands on the fourth, as it was aimed", async () => {
    const { page, session, allow, pressAt, wait, statuses, posted } = await openPaused(
      "list",
      5,
      PHONE,
    );
    await scrollToEnd(page);
    await wait(1000);
    const spot = await middleOf(allow(3));
    session.resolveApproval("call_4", { decision: "deny" });
    await expect.poll(statuses).toContain("denied");
    await wait(delay);
    await pressAt(spot);
    await expect.poll(posted).toEqual(["call_3"]);
  });

  test.each(["Allow", "Deny"])(
    "the app has shortened the page does not press the third's %s",
    async (name) => {
      const { page, card, pressAt, wait, statuses } = await openPaused("chat", 5, PHONE);
      await resize(page, "#below", (await card().boundingBox()).height);
      await wait(1000);
      await scrollToEnd(page);
      await wait(1000);
      const spot = await middleOf(buttonOn(card(3), name));
      await resize(page, "#below", 0);
      await wait(delay);
      expect((await middleOf(buttonOn(card(2), name)))[1]).toBeCloseTo(spot[1], -1);
      await pressAt(spot);
      expect([await statuses(), await page.getByLabel("Reason").count()]).toEqual([
        Array(5).fill("pending"),
        0,
      ]);
    },
  );
});

test("a reason is not sent for the call that has moved under the pointer", async () => {
  const { page, card, press, pressAt, wait, statuses } = await openPaused("chat", 2);
  for (const at of [1, 0]) {
    await wait(1000);
    await press(buttonOn(card(at), "Deny"));
  }
  await wait(1000);
  const spot = await middleOf(buttonOn(card(1), "Deny request"));
  await resize(page, "#above", (await card().boundingBox()).height);
  await wait(200);
  await pressAt(spot);
  expect(await statuses()).toEqual(["pending", "pending"]);
  expect(await buttonOn(card(0), "Deny request").getAttribute("aria-disabled")).toBe("true");
});

test("a rejected press is explained, to screen readers too, and nothing moves", async () => {
  for (const device of [{}, PHONE]) {
    const { page, card, click, wait } = await openPaused("chat", 1, device);
    await wait();
    await resize(page, "#above", 100);
    await wait(100);
    const box = await card().boundingBox();
    await click();
    await wait(200);
    const words = "This just moved. Check it, and press again.";
    expect([await hint(page), await page.locator("[aria-live]").textContent()]).toEqual([
      [words],
      words,
    ]);
    expect(await card().boundingBox()).toEqual(box);
  }
});

test("a press that misses a button which has just moved is explained too", async () => {
  const { page, allow, pressAt, wait } = await openPaused("chat");
  await wait();
  const spot = await middleOf(allow());
  await resize(page, "#above", 400);
  await wait(200);
  await pressAt(spot);
  expect(await hint(page)).toHaveLength(1);
});

describe("a press counts", () => {
  test("after a move that has left its spot on the button", async () => {
    const { page, click, wait, posted } = await openPaused("chat");
    await wait();
    await resize(page, "#above", 8);
    await wait(100);
    await click();
    await expect.poll(posted).toEqual(["call_0"]);
  });

  test("by key on the focused button, however far it has moved", async () => {
    const { page, allow, wait, posted } = await openPaused("chat");
    await allow().focus();
    await wait();
    await resize(page, "#above", 300);
    await wait(50);
    await page.keyboard.press("Enter");
    await expect.poll(posted).toEqual(["call_0"]);
  });

  test.each([
    ["pushes the card down", false],
    ["keeps the card at the foot of the screen", true],
  ])("while a streaming chat %s", async (_, follows) => {
    const { page, click, wait, posted } = await openPaused("chat", 1, PHONE);
    for (let line = 1; line <= 8; line++) {
      await resize(page, "#above", (follows ? 700 : 0) + line * 20);
      if (follows) await scrollToEnd(page);
      await wait(line < 8 ? 250 : 50);
    }
    await click();
    await expect.poll(posted).toEqual(["call_0"]);
  });
});

test("a chat that scrolls to a new message counts as a move, though the card's place in it is the same", async () => {
  const { page, card, allow, pressAt, wait, statuses } = await openPaused("chat", 5, PHONE);
  await scrollToEnd(page);
  await wait(1000);
  const spot = await middleOf(allow(3));
  await resize(page, "#below", (await card().boundingBox()).height);
  await wait(100);
  await scrollToEnd(page);
  await pressAt(spot);
  expect(await statuses()).toEqual(Array(5).fill("pending"));
  expect(await hint(page)).not.toEqual([]);
});

describe("in a form at the foot of the screen, a second press on one spot", () => {
  const openForm = (questions, device) =>
    openPaused("atBottom", ({ session }) => void session.requestInput({ questions }), device);

  test.each([450, 600])("%i ms after Decline does not confirm it", async (delay) => {
    const { page, press, pressAt, wait, statuses } = await openForm([textQuestion()], {
      hasTouch: true,
    });
    await page.getByRole("textbox").fill("Half a thought");
    await wait();
    const { x, y, width } = await buttonOn(page, "Decline").boundingBox();
    const spot = [x + width - 6, y + 18];
    await pressAt(spot);
    const confirm = await buttonOn(page, "Decline to answer").boundingBox();
    expect(spot[0]).toBeGreaterThan(confirm.x);
    await wait(delay);
    await pressAt(spot);
    expect(await statuses()).toEqual(["pending"]);
    await wait(800);
    await press(buttonOn(page, "Decline to answer"));
    await expect.poll(statuses).toEqual(["declined"]);
  });

  test("after Submit does not change an answer that the errors have pushed there", async () => {
    const questions = [...["a", "b", "c"].map((id) => textQuestion({ id })), confirmQuestion()];
    const { page, pressAt, wait } = await openPaused(
      "transcript",
      ({ session }) => void session.requestInput({ questions }),
    );
    await page.getByRole("radio", { name: "Yes" }).check();
    await wait();
    const spot = await middleOf(buttonOn(page, "Submit"));
    spot[1] += 8;
    await pressAt(spot);
    await page.getByText("Enter an answer.").first().waitFor();
    const no = await page.locator("label", { hasText: "No" }).boundingBox();
    expect([no.x < spot[0], no.y < spot[1], spot[1] < no.y + no.height]).toEqual([
      true,
      true,
      true,
    ]);
    await wait(150);
    await pressAt(spot);
    expect(await page.getByRole("radio", { name: "Yes" }).isChecked()).toBe(true);
  });
});

test("an Allow that the kit has slid under a resting mouse rejects one press, however late", async () => {
  const { page, click, allow, wait, posted, statuses } = await openPaused("list", 4);
  await wait();
  await click(0);
  await expect.poll(statuses).toContain("allowed");
  const spot = await middleOf(allow(1));
  await page.mouse.move(...spot);
  for (let second = 0; second < 12; second++) await wait(1000);
  expect(await middleOf(allow(2))).toEqual(spot);

  const pressStill = () => page.mouse.down().then(() => page.mouse.up());
  await pressStill();
  await page.getByText("This just moved").first().waitFor();
  expect(posted()).toEqual(["call_0"]);
  await wait(1000);
  await pressStill();
  await expect.poll(posted).toEqual(["call_0", "call_2"]);
});

test("Submit stays where it is while errors are mended", async () => {
  const questions = [textQuestion(), confirmQuestion()];
  const { page, press, wait } = await openPaused(
    "list",
    ({ session }) => void session.requestInput({ questions }),
  );
  await wait();
  await press(buttonOn(page, "Submit"));
  await page.getByText("Enter an answer.").waitFor();
  const spot = await middleOf(buttonOn(page, "Submit"));
  await page.getByRole("textbox", { name: "Your name" }).fill("Table 4");
  await page.getByText("Enter an answer.").waitFor({ state: "detached" });
  expect(await middleOf(buttonOn(page, "Submit"))).toEqual(spot);
});

test("a card that jumps on screen from far below is guarded, however busy the page is", async () => {
  const { page, wait, expectGuarded } = await openPaused("chat");
  await resize(page, "#above", 5000);
  await wait(1000);
  await resize(page, "#below", 10);
  await wait(50);
  await resize(page, "#above", 0);
  await wait(50);
  await expectGuarded();
});

test("a card that has jumped on screen from far below takes a press a second later", async () => {
  const { page, wait, click, posted } = await openPaused("chat");
  await resize(page, "#above", 5000);
  await wait(1000);
  await resize(page, "#below", 10);
  await wait(50);
  await resize(page, "#above", 0);
  await wait(1000);
  await click();
  await expect.poll(posted).toEqual(["call_0"]);
});

test("while a chat streams for a second, a card far below is measured a few times, not in every frame", async () => {
  const { page, card, wait } = await openPaused("chat", 20);
  await wait(1000);
  await card(19).evaluate((far) => {
    const measure = far.getBoundingClientRect.bind(far);
    globalThis.measures = 0;
    far.getBoundingClientRect = () => (globalThis.measures++, measure());
  });
  for (let frame = 0; frame < 50; frame++) {
    await resize(page, "#below", frame);
    await wait(20);
  }
  const measures = await page.evaluate(() => globalThis.measures);
  expect(measures).toBeGreaterThan(0);
  expect(measures).toBeLessThan(10);
});
