import { expect } from "vitest";
import { buttonOn, statusesOn } from "./browser.js";
import { withTestApp } from "./test-app.js";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * The test app with a clock that stands still between steps, so that "within half a second" holds on
 * any machine. `prepare` is the number of approvals to start with, or a function that asks for its own.
 */
export function withPausedApp() {
  const openApp = withTestApp();
  return async (scenario, prepare = 1, pageOptions = {}) => {
    const app = await openApp({ page: pageOptions });
    const { page, session } = app;
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(10_000);
    const params = typeof prepare === "function" ? prepare(app) : undefined;
    for (let at = 0; at < (typeof prepare === "number" ? prepare : 0); at++) {
      session.requestApproval({ call_id: `call_${at}` });
    }
    await app.go(scenario, params);

    // TanStack Query notifies the lists from a timer with no delay, which a paused clock holds back.
    const statuses = () => page.clock.runFor(0).then(() => statusesOn(page));
    if (scenario !== "inbox" && scenario !== "split")
      await expect.poll(() => session.openStreams).toBe(1);
    if (scenario === "split")
      await expect
        .poll(() => statuses().then(() => page.locator("[data-request-row]").count()))
        .toBeGreaterThan(0);
    else if (scenario !== "popover") await expect.poll(statuses).toContain("pending");

    const card = (at = 0) => page.locator(`[data-call-id=call_${at}]`).last();
    const allow = (at = 0) => buttonOn(card(at), "Allow");
    const pressAt = (spot) =>
      pageOptions.hasTouch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot);
    const press = async (locator) => pressAt(await middleOf(locator));
    const click = (at = 0) => press(allow(at));
    const wait = (ms = 600) => page.clock.runFor(ms);
    const posted = () => app.mock.posted.map(({ callId }) => callId);

    /** A press now is visibly not taken, and one a moment later is. */
    const expectGuarded = async (at = 0) => {
      await click(at);
      expect(await allow(at).getAttribute("aria-disabled")).toBe("true");
      expect(await allow(at).getAttribute("aria-busy")).toBeNull();
      await wait();
      await expect.poll(() => allow(at).getAttribute("aria-disabled")).toBeNull();
      await click(at);
      await expect.poll(posted).toEqual([`call_${at}`]);
    };
    return { ...app, statuses, card, allow, pressAt, press, click, wait, posted, expectGuarded };
  };
}
