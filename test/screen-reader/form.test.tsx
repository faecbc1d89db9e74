import { virtual } from "@guidepup/virtual-screen-reader";
import { PendingRequests } from "subako-kit";
import { confirmQuestion, selectQuestion, textQuestion } from "subako-kit/mock";
import { beforeEach, expect, test } from "vitest";
import {
  activate,
  announcements,
  readPage,
  readTo,
  spokenAfter,
  startScreenReader,
  typeInto,
} from "../support/screen-reader.js";
import { setup } from "../support/setup.js";

beforeEach(startScreenReader);

const NAME = /^textbox, Your name/;
const SUBMIT = /^button, Submit/;
const questions = [
  textQuestion(),
  selectQuestion({ options: [{ label: "Tue", description: "Two left" }, "Wed"] }),
  confirmQuestion({ required: false }),
];

/** An empty list, to which one form then comes. Returns what was spoken as it did. */
async function receiveForm() {
  const { session, show } = setup();
  await spokenAfter(() => show(<PendingRequests sessionId={session.id} />));
  return spokenAfter(() => session.requestInput({ questions }));
}

test("a form that arrives is announced once, and does not move the cursor", async () => {
  expect(await receiveForm()).toEqual(["polite: The agent is waiting for your answers."]);
});

test("each field says its question and whether it is required, and an option its description", async () => {
  await receiveForm();
  const phrases = await readTo(SUBMIT);
  expect(phrases.filter((phrase) => /^(group|textbox|radiogroup),/.test(phrase))).toEqual([
    expect.stringMatching(/^group, The agent has 3 questions/),
    "textbox, Your name, not invalid, required",
    "radiogroup, Which day?, not invalid, required",
    "radiogroup, Send a reminder?, not invalid, not required",
  ]);
  expect(phrases).toContain("radio, Tue, Two left, not checked, position 1, set size 2");
});

test("Submit moves the cursor to the first field with an error, which is spoken with it", async () => {
  await receiveForm();
  const phrases = await activate(SUBMIT);
  expect(phrases.at(-1)).toBe("textbox, Your name, Enter an answer., invalid, required");
  expect(announcements(phrases)).toEqual([]);

  await virtual.type("Ada");
  expect((await activate(SUBMIT)).at(-1)).toMatch(/^radio, Tue, .*Choose an answer\./);
});

test("an error that has been corrected is no longer spoken", async () => {
  await receiveForm();
  await activate(SUBMIT);
  await virtual.type("Ada");
  await activate(/^radio, Wed/);
  const phrases = await readPage();
  expect(phrases).toContain("textbox, Your name, Ada, not invalid, required");
  expect(phrases.join("\n")).not.toMatch(/(Enter|Choose) an answer/);
});

test("a form that is submitted is announced, and its receipt reads each answer back", async () => {
  await receiveForm();
  await typeInto(NAME, "Ada");
  await activate(/^radio, Wed/);
  const phrases = await activate(SUBMIT);
  expect(phrases).toContain("group, The agent has 3 questions");
  expect(announcements(phrases)).toEqual(["polite: 3 questions: Answered."]);

  const expected = ["Your name", "Ada", "Which day?", "Wed", "Send a reminder?", "Skipped"];
  expect((await readPage()).filter((phrase) => expected.includes(phrase))).toEqual(expected);
});

test("Decline leads to the reason, and is announced with no error from the empty fields", async () => {
  await receiveForm();
  expect((await activate(/^button, Decline,/)).at(-1)).toMatch(/^textbox, Reason, Optional/);
  await virtual.type("Not mine");
  const phrases = await activate(/^button, Decline to answer/);
  expect(announcements(phrases)).toEqual(["polite: 3 questions: Declined."]);
  expect(phrases.join("\n")).not.toContain("invalid");
  expect(await readTo("Not mine")).toContain("Declined");
});
