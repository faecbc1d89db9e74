import { describe, expect, test } from "vitest";
import { buttonOn, showMore, statusesOn } from "../support/browser.js";
import { PHONE } from "../support/paused-app.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp();

const LONG_CALL = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`key_${at}`, at]));

const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
const expectOnScreen = (locator) => expect.poll(() => isOnScreen(locator)).toBe(true);

describe.each([
  ["alone", 1, {}],
  ["among others", 2, {}],
  ["on a phone", 2, PHONE],
])("with a long call unfolded, %s,", (_, count, device) => {
  async function openUnfolded(scrollTop) {
    const app = await openApp({ page: device });
    const { page, session } = app;
    session.requestApproval({ call_id: "long", arguments: LONG_CALL });
    if (count > 1) session.requestApproval();
    await app.go("chat");
    await page.locator("#below").evaluate((block) => (block.style.height = "6000px"));
    await showMore(page);
    await page.evaluate((top) => scrollTo(0, top), scrollTop);
    return { ...app, allow: buttonOn(page.locator("[data-call-id=long]"), "Allow") };
  }

  test("a failed Allow says so where the person is looking", async () => {
    const { page, mock, allow } = await openUnfolded(600);
    mock.failNext({ type: "status", status: 403, route: "settle" });
    await allow.click();
    await expectOnScreen(page.getByRole("alert"));
    await expectOnScreen(page.locator(":focus"));
  });

  test("so does one that is overruled", async () => {
    const { page, session, allow } = await openUnfolded(3000);
    await expect.poll(() => session.openStreams).toBe(1);
    session.stallStreams();
    session.resolveApproval("long", { decision: "deny" });
    await allow.click();
    await expectOnScreen(page.getByRole("alert"));
    await expectOnScreen(page.getByText("Denied", { exact: true }));
  });

  test("Show less leaves the call and its focus in view", async () => {
    const { page } = await openUnfolded(0);
    await buttonOn(page, "Show less").click();
    await expectOnScreen(page.locator(":focus"));
  });
});

test("Decline at the foot of a scroller shows the reason and the button that confirms it", async () => {
  const { page, session, go } = await openApp();
  session.requestInput();
  await go("inScroller");
  await buttonOn(page, "Decline").waitFor();
  await page.locator(".scroller").evaluate((box) => box.scrollTo(0, 9999));
  await buttonOn(page, "Decline").click();
  await expectOnScreen(buttonOn(page, "Decline to answer"));
  await expectOnScreen(page.locator("textarea:focus"));
});

test("only the button that was pressed is busy, and it keeps its width, its name and its focus", async () => {
  const { page, mock, session, go } = await openApp();
  session.requestApproval();
  await go("list");
  const box = await buttonOn(page, "Allow").boundingBox();
  mock.failNext({ type: "latency", ms: 8000, route: "settle" });
  await buttonOn(page, "Allow").click();
  expect(await page.locator("[aria-busy]:focus").allTextContents()).toEqual(["Allow"]);
  expect(await page.locator("[aria-busy]").count()).toBe(1);
  expect(await buttonOn(page, "Allow").boundingBox()).toEqual(box);
  const spinner = await buttonOn(page, "Allow").evaluate(
    (button) => getComputedStyle(button, "::after").animationName,
  );
  expect(spinner).toBe("sbk-spin");
});

test("a reason that is opened again has its caret at the end", async () => {
  const { page, session, go } = await openApp();
  session.requestApproval();
  await go("list");
  await buttonOn(page, "Deny").click();
  await page.keyboard.type("Too");
  await buttonOn(page, "Back").click();
  await buttonOn(page, "Deny").click();
  await page.keyboard.type(" much");
  expect(await page.getByLabel("Reason").inputValue()).toBe("Too much");
});

test.each(["list", "atBottom"])(
  "a double click on Deny leaves focus in the reason (%s)",
  async (scenario) => {
    const { page, session, go } = await openApp();
    session.requestApproval();
    await go(scenario);
    await buttonOn(page, "Deny").dblclick();
    expect(await page.locator("textarea:focus").count()).toBe(1);
  },
);

test.each(["fails", "is overruled"])(
  "a closed popover shows and announces that a send %s",
  async (how) => {
    const { page, mock, session, go } = await openApp();
    session.requestApproval({ call_id: "call" });
    await go("popover");
    const trigger = page.getByRole("button", { name: "Requests" });
    await trigger.click();
    // The reply waits until the panel has closed.
    await page.route("**/approvals/*", async (route) => {
      await page.getByRole("dialog").waitFor({ state: "detached" });
      if (how === "fails") mock.failNext({ type: "status", status: 403, route: "settle" });
      else session.resolveApproval("call", { decision: "deny" });
      await route.continue();
    });
    await buttonOn(page, "Allow").click();
    await page.keyboard.press("Escape");
    await page.locator("[aria-live]").getByText("needs your attention").waitFor();
    expect(await trigger.getAttribute("aria-label")).toContain("needs your attention");
    expect(await trigger.getAttribute("data-attention")).toBe("true");
    await trigger.click();
    await page.getByRole("alert").waitFor();
  },
);

test("an allowed call that fails after its receipt has left comes back until it is dismissed", async () => {
  const { page, session, go } = await openApp();
  await page.clock.install();
  session.requestApproval({ call_id: "call", result: null });
  await go("list");
  await buttonOn(page, "Allow").click();
  await page.mouse.move(850, 750);
  await expect.poll(() => page.clock.runFor(1000).then(() => statusesOn(page))).toEqual([]);
  await page.clock.runFor(300_000);
  session.append({
    type: "tool_result",
    call_id: "call",
    is_error: true,
    content: [{ type: "text", data: { text: "Card declined" } }],
  });
  await expect
    .poll(() => page.clock.runFor(1000).then(() => page.getByRole("alert").allTextContents()))
    .toEqual(["The call failed.Card declined"]);
  await page.clock.runFor(60_000);
  await buttonOn(page, "Dismiss").click();
  expect(await statusesOn(page)).toEqual([]);
});

test("cards and their buttons are described by their calls", async () => {
  const { page, session, go } = await openApp();
  for (const amount of [5, 5000]) session.requestApproval({ arguments: { amount } });
  await go("list");
  await expect.poll(() => statusesOn(page)).toHaveLength(2);
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const described = (name) =>
    nodes.flatMap((node) => (node.name?.value === name && node.description?.value) || []);
  for (const name of ["Allow", "Deny"]) {
    expect(described(name).toSorted()).toEqual([
      "issue_refund, amount 5",
      "issue_refund, amount 5000",
    ]);
  }
  expect(described("issue_refund").toSorted()).toEqual(["amount 5", "amount 5000"]);
});

describe.each([
  ["click", {}],
  ["tap", PHONE],
])("an app's Playwright test needs no sleep to %s", (method, device) => {
  test.each(["list", "transcript"])(
    "its way down a %s, as results and requests come in",
    async (scenario) => {
      const { page, session, go } = await openApp({ page: device });
      const ask = (at) =>
        session[at % 4 === 3 ? "requestInput" : "requestApproval"]({ call_id: `call_${at}` });
      for (let at = 0; at < 5; at++) ask(at);
      await go(scenario);
      for (let at = 0; at < 10; at++) {
        const card = page.locator(`[data-call-id=call_${at}]`);
        const steps = [["Allow"], ["Allow"], ["Deny", "Back", "Deny", "Deny request"], ["Submit"]][
          at % 4
        ];
        if (at % 4 === 3) await card.getByRole("textbox").fill("Table 4");
        for (const name of steps) {
          await buttonOn(card, name)[method]();
          expect(
            await page.locator(".sbk-hint:not(:empty)").allTextContents(),
            `${name} on ${at}`,
          ).toEqual([]);
        }
        await expect.poll(() => card.getAttribute("data-status")).not.toBe("pending");
        if (at < 5) ask(at + 5);
      }
    },
  );
});
