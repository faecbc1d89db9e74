import { describe, expect, test } from "vitest";
import { buttonOn, statusesOn } from "../support/browser.js";
import { middleOf } from "../support/paused-app.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp();

/** One press on the button as soon as it is enabled, with none of Playwright's retries. */
async function pressOnce(page, button) {
  await expect.poll(() => button.getAttribute("aria-disabled")).toBeNull();
  await page.mouse.click(...(await middleOf(button)));
}

describe("the first press on Allow counts", () => {
  test("when focus was in a frame inside the page", async () => {
    const { page, session, go } = await openApp();
    const { settled } = session.requestApproval();
    await go("list");
    await page.locator("iframe").click();
    await pressOnce(page, buttonOn(page, "Allow"));
    expect(await settled).toMatchObject({ decision: "allow" });
  });

  test("when the kit is in a cross-origin frame, and focus has gone from it to the host", async () => {
    const { page, session, go, urlOf } = await openApp();
    const { settled } = session.requestApproval();
    await go("framing", { src: urlOf("transcript").replace("127.0.0.1", "localhost") });
    const frame = page.frameLocator("iframe");
    await buttonOn(frame, "JSON").click();
    await frame.locator(".sbk-json").waitFor();
    await page.getByLabel("Message").fill("Hello");
    await pressOnce(page, buttonOn(frame, "Allow"));
    expect(await settled).toMatchObject({ decision: "allow" });
  });
});

describe.each(["frame", "popup"])("cards that are portalled into a %s", (kind) => {
  async function openCards() {
    const app = await openApp();
    await app.go("inWindow", { kind });
    // The two windows' clocks must differ by more than the guard's hold.
    await app.page.waitForFunction(() => performance.now() > 1000);
    const popup = kind === "popup" && app.page.waitForEvent("popup");
    await buttonOn(app.page, "Open").click();
    const page = (await popup) || app.page;
    return { ...app, page, view: popup ? page : page.frameLocator("iframe") };
  }

  test("are guarded against a move there, and then take a press", async () => {
    const { page, view, session, mock } = await openCards();
    session.requestApproval();
    const allow = buttonOn(view, "Allow");
    await allow.click({ trial: true });
    // The card moves just as the mouse arrives, however slow the machine is.
    const [x, y] = await middleOf(allow);
    await view.locator("body").evaluate((body) => {
      const move = () => (body.style.paddingTop = "100px");
      body.ownerDocument.addEventListener("pointermove", move, { once: true });
    });
    await page.mouse.click(x, y + 100);
    await view.getByText("This just moved").first().waitFor();
    expect(mock.posted).toEqual([]);
    await pressOnce(page, allow);
    await expect.poll(() => statusesOn(view)).toEqual(["allowed"]);
  });

  test("send a form on Enter, and announce in their own window", async () => {
    const { view, session } = await openCards();
    const { settled } = session.requestInput();
    await view.locator("[aria-live]").getByText("waiting for your answers").waitFor();
    await view.getByRole("textbox").fill("Table 4");
    await view.getByRole("textbox").press("Enter");
    expect((await settled).resolution.type).toBe("submitted");
  });
});

test.each(["native", "aria"])(
  "a request that arrives in a %s modal dialog is announced inside it",
  async (kind) => {
    const { page, session, go } = await openApp();
    await go("inModal", { kind });
    session.requestApproval();
    await expect
      .poll(() => page.locator("#modal [aria-live]").allTextContents())
      .toEqual([expect.stringContaining("waiting for approval")]);
  },
);
