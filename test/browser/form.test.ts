import { confirmQuestion, customQuestion, selectQuestion, textQuestion } from "subako-kit/mock";
import { expect, test } from "vitest";
import { buttonOn, statusesOn } from "../support/browser.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp();
const valuesOf = async ({ settled }) =>
  (await settled).resolution.data.answers.map(({ outcome }) => outcome.data?.value);

test("a whole form is answered by keyboard alone, and focus ends on its receipt", async () => {
  const { page, session, go } = await openApp();
  const request = session.requestInput({
    questions: [
      selectQuestion({ allow_other: true }),
      selectQuestion({ id: "extras", options: ["Tea", "Cake"], multiple: true }),
      confirmQuestion(),
      textQuestion({ multiline: true }),
    ],
  });
  await go("transcript");
  await buttonOn(page, "Submit").waitFor();
  const keys = "Tab Tab Control+Enter".split(" ");
  for (const key of keys) await page.keyboard.press(key);
  await page.getByText("Enter an answer.").waitFor();
  for (const key of "ArrowDown ArrowDown Tab F r i Tab Tab Space Tab ArrowDown Tab a Enter b Tab Tab Enter".split(
    " ",
  )) {
    await page.keyboard.press(key);
  }
  expect(await valuesOf(request)).toEqual([["Fri"], ["Cake"], false, "a\nb"]);
  await expect.poll(() => page.locator(":focus").getAttribute("data-status")).toBe("submitted");
});

test("choices turn red only when they block Submit", async () => {
  const { page, session, go } = await openApp();
  session.requestInput({ questions: [selectQuestion()] });
  await go("transcript");
  const border = () =>
    page
      .locator(".sbk-choice")
      .first()
      .evaluate((box) => getComputedStyle(box).borderColor);
  expect(await border()).toBe("rgb(227, 227, 231)");
  await buttonOn(page, "Submit").click();
  await expect.poll(border).toBe("rgb(192, 39, 29)");
});

test("a field of several lines grows with its text", async () => {
  const { page, session, go } = await openApp();
  session.requestInput({ questions: [textQuestion({ multiline: true })] });
  await go("transcript");
  const field = page.getByRole("textbox");
  const before = (await field.boundingBox()).height;
  await field.fill("line\n".repeat(6));
  expect((await field.boundingBox()).height).toBeGreaterThan(before * 2);
  expect(await field.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test("a draft survives a real reload, and the Enter that ends a conversion sends nothing", async () => {
  const { page, session, mock, go } = await openApp();
  session.requestInput();
  await go("transcript", { userKey: "user_1" });
  await page.getByRole("textbox").focus();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: "やまだ",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.keyboard.press("Enter");
  await devtools.send("Input.insertText", { text: "山田" });
  expect(await statusesOn(page)).toEqual(["pending"]);
  await page.reload();
  expect(await page.getByRole("textbox").inputValue()).toBe("山田");
  expect(mock.posted).toEqual([]);
});

test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])(
  "half a date blocks Submit and survives a reload, and a whole one does not shift in %s",
  async (timezoneId) => {
    const { page, session, go } = await openApp({ page: { timezoneId, locale: "en-US" } });
    const request = session.requestInput({
      questions: [customQuestion("date", { required: false })],
    });
    await go("transcript", { userKey: "user_1" });
    await page.getByLabel("Your choice").focus();
    await page.keyboard.type("3/1/");
    await page.keyboard.press("Enter");
    await page.getByText("Enter a whole date.").waitFor();
    await page.reload();
    await page.getByLabel("Your choice").press("End");
    await page.keyboard.type("2030");
    await page.getByText("Friday, March 1, 2030").waitFor();
    await buttonOn(page, "Submit").click();
    expect(await valuesOf(request)).toEqual(["2030-03-01"]);
    await page.getByText("March 1, 2030").waitFor();
  },
);

test("dates and numbers are sent as they were typed or pasted, with Enter between them", async () => {
  const { page, session, go } = await openApp({ page: { locale: "en-US" } });
  const request = session.requestInput({
    questions: [
      customQuestion("date"),
      customQuestion("date", { id: "b" }),
      customQuestion("number"),
      textQuestion(),
    ],
  });
  await go("list");
  await page.getByLabel("Message").fill("2030年1月16日");
  await page.keyboard.press("Control+A");
  await page.keyboard.press("Control+C");
  await page.getByLabel("Your choice").first().click();
  await page.keyboard.type("1/15/2030\n");
  await page.keyboard.press("Control+V");
  await page.keyboard.type("\n12,5\nTable 4\n");
  expect(await valuesOf(request)).toEqual(["2030-01-15", "2030-01-16", 12.5, "Table 4"]);
});

test("the calendar opens by keyboard, and its day goes into the field", async () => {
  const { page, session, mock, go } = await openApp();
  session.requestInput({ questions: [customQuestion("date")] });
  await go("transcript");
  await page.getByLabel("Your choice").fill("2030-01-15");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator("[type=date]:open").waitFor({ state: "attached" });
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => page.getByLabel("Your choice").inputValue()).toBe("January 16, 2030");
  expect(mock.posted).toEqual([]);
});

test("a second click on Other does not pull focus back later", async () => {
  const { page, session, go } = await openApp();
  session.requestInput({ questions: [selectQuestion({ allow_other: true })] });
  await go("list");
  await page.getByRole("radio", { name: "Other" }).click();
  await page.keyboard.type("Fri");
  await page.getByRole("radio", { name: "Other" }).click();
  await page.getByLabel("Message").click();
  session.requestApproval();
  await buttonOn(page, "Allow").waitFor();
  await page.keyboard.type("hello", { delay: 150 });
  expect(await page.getByLabel("Message").inputValue()).toBe("hello");
  expect(await page.getByLabel("Other answer").inputValue()).toBe("Fri");
});

test("in a long list, Other is outside the scroller, and filtering starts at the top", async () => {
  const { page, session, go } = await openApp();
  const options = Array.from({ length: 5000 }, (_, at) => `Option ${at}`);
  session.requestInput({ questions: [selectQuestion({ options, allow_other: true })] });
  await go("transcript");
  const list = page.locator("[data-long]");
  await list.evaluate((box) => (box.scrollTop = 400));
  await page.getByRole("searchbox").pressSequentially("option 1");
  expect(await list.evaluate((box) => box.scrollTop)).toBe(0);
  expect(await list.getByRole("radio", { name: "Other" }).count()).toBe(0);
});

test("a dark form is printed light, with its ticks", async () => {
  const { page, session, go } = await openApp();
  session.requestInput({ questions: [confirmQuestion()] });
  await go("transcript");
  await page.evaluate(() => document.body.classList.add("dark"));
  await page.getByRole("radio", { name: "Yes" }).check();
  await page.emulateMedia({ media: "print" });
  const styleOf = (tick) => {
    const { printColorAdjust, backgroundColor } = getComputedStyle(tick);
    return [printColorAdjust, backgroundColor];
  };
  expect(await page.locator(":checked").evaluate(styleOf)).toEqual(["exact", "rgb(27, 27, 31)"]);
});
