import { launch } from "puppeteer-core";
import { selectQuestion, textQuestion } from "subako-kit/mock";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../../scripts/browsers.js";
import { withTestAppServer } from "../../support/test-app.js";

const serve = withTestAppServer();

test("in Firefox, a call is allowed and a form answered, with a draft that survives a reload", async () => {
  const { session, urlOf } = await serve();
  const executablePath = process.env.FIREFOX_PATH ?? findProgram(["firefox-esr", "firefox"]);
  const browser = await launch({ browser: "firefox", executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(urlOf("transcript", { userKey: "user_1" }));

  const approval = session.requestApproval({ arguments: '{"order_id":9007199254740993}' });
  const row = await page.waitForSelector("li");
  expect(await row.evaluate((item) => item.textContent)).toBe("order_id 9007199254740993");
  expect(await page.$eval(".sbk-card", (card) => getComputedStyle(card).backgroundColor)).toBe(
    "rgb(255, 255, 255)",
  );
  await page.hover("[data-variant=primary]");
  await page.locator("[data-variant=primary]:not([aria-disabled])").click();
  expect(await approval.settled).toMatchObject({ decision: "allow" });

  const form = session.requestInput({ questions: [selectQuestion(), textQuestion()] });
  await page.locator("::-p-text(Wed)").click();
  await page.type("[type=text]", "Table 4");
  await page.reload();
  await page.locator("[type=text]").click();
  await page.keyboard.press("Enter");
  const { answers } = (await form.settled).resolution.data;
  expect(answers.map(({ outcome }) => outcome.data.value)).toEqual([["Wed"], "Table 4"]);
  await page.waitForSelector("[data-status=allowed] + [data-status=submitted]:focus");
});
