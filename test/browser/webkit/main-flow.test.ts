import { selectQuestion, textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { withTestAppServer } from "../../support/test-app.js";
import { openWebKit } from "../../support/webdriver.js";

const serve = withTestAppServer();

const ALLOW = "[data-variant=primary]:not([aria-disabled])";
const ENTER = "\uE007";

test("in WebKit, a call is allowed, another denied, and a form answered after a reload", async () => {
  const { session, urlOf } = await serve();
  const browser = await openWebKit();
  await browser.go(urlOf("transcript", { userKey: "user_1" }));

  const first = session.requestApproval({
    call_id: "first",
    arguments: '{"order_id":9007199254740993}',
  });
  const second = session.requestApproval({ call_id: "second" });
  await browser.find(`[data-call-id=second] ${ALLOW}`);
  expect(await browser.run('return document.querySelector("li").textContent')).toBe(
    "order_id 9007199254740993",
  );
  const readHeight = () => browser.run('return document.querySelector(".sbk-card").offsetHeight');
  const height = await readHeight();
  await browser.click(ALLOW);
  await browser.find("[data-call-id=first][data-status=allowed]");
  expect(await first.settled).toMatchObject({ decision: "allow" });
  expect(await readHeight()).toBe(height);

  await browser.click("[data-sbk-focus=opener]:not([aria-disabled])");
  await browser.type("textarea", "Wrong order");
  await browser.click(
    "[data-call-id=second] .sbk-actions > button:last-of-type:not([aria-disabled])",
  );
  await browser.find("[data-call-id=second][data-status=denied]");
  expect(await second.settled).toMatchObject({ deny_message: "Wrong order" });

  const form = session.requestInput({ questions: [selectQuestion(), textQuestion()] });
  await browser.click(".sbk-choice:last-child label");
  await browser.type("[type=text]", "Table 4");
  await browser.reload();
  await browser.type("[type=text]", ENTER);
  await browser.find("[data-status=submitted]");
  const { answers } = (await form.settled).resolution.data;
  expect(answers.map(({ outcome }) => outcome.data.value)).toEqual([["Wed"], "Table 4"]);
});

describe("in WebKit, the first click on Allow counts", () => {
  async function expectAllowedAtOnce(prepare) {
    const { mock, session, urlOf } = await serve();
    session.requestApproval();
    const browser = await openWebKit();
    await prepare(browser, urlOf);
    await browser.click(ALLOW);
    await expect.poll(() => mock.posted.map(({ body }) => body)).toEqual([{ decision: "allow" }]);
  }

  test("in a window that has never had focus", () =>
    expectAllowedAtOnce((browser, urlOf) => browser.go(urlOf("list"))));

  test("when focus was in a frame inside the page", () =>
    expectAllowedAtOnce(async (browser, urlOf) => {
      await browser.go(urlOf("list"));
      await browser.find(ALLOW);
      await browser.click("input");
      await browser.click("iframe");
    }));

  test("when the kit is in a cross-origin frame, and focus has gone from it to the host", () =>
    expectAllowedAtOnce(async (browser, urlOf) => {
      await browser.go(
        urlOf("framing", { src: urlOf("transcript").replace("127.0.0.1", "localhost") }),
      );
      await browser.enterFrame("iframe");
      await browser.click("[aria-pressed]");
      await browser.enterFrame();
      await browser.click("input");
      await browser.enterFrame("iframe");
    }));
});
