import { textQuestion } from "subako-kit/mock";
import { expect, test } from "vitest";
import { fill, press } from "../support/actions.js";
import { showForm } from "../support/render-card.js";

test.each([
  [" \u3000", "(skipped)"],
  ["  a b ", "  a b "],
])("the text %j is sent as %j", async (typed, answer) => {
  const { sent } = showForm([textQuestion({ required: false })]);
  fill("Your name", typed);
  press("Submit");
  expect(await sent()).toEqual([["name", answer]]);
});
