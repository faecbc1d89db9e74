import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import fc from "fast-check";
import { textQuestion } from "subako-kit/mock";
import { expect, test } from "vitest";
import { fill, press } from "../support/actions.js";
import { showForm } from "../support/render-card.js";

const ODD_IDS = ["a.b", "a", "x[0]", "it's", "constructor", "root", "__proto__", "", "配送日"];

test("any question id is validated, and sent once, unchanged and in order", async () => {
  const { sent } = showForm(ODD_IDS.map((id) => textQuestion({ id, prompt: `For <${id}>` })));
  press("Submit");
  expect(await screen.findAllByText("Enter an answer.")).toHaveLength(ODD_IDS.length);
  for (const id of ODD_IDS) fill(`For <${id}>`, `=${id}`);
  press("Submit");
  expect(await sent()).toEqual(ODD_IDS.map((id) => [id, `=${id}`]));
});

test("any form sends one outcome a question, equal to what was entered, or says why it does not", async () => {
  const BLANKS = ["", " ", "\u3000 "];
  const words = fc.constantFrom(
    ...BLANKS,
    "A",
    "B",
    " A",
    "Other",
    "a, b",
    "返金",
    "0",
    "null",
    "<b>",
  );
  const label = words.filter((word) => !BLANKS.includes(word));

  // Each plan has its widget, what the person does, and what they have then said, worked out here.
  const text = fc.tuple(fc.boolean(), words).map(([multiline, typed]) => ({
    widget: { type: "text", data: { multiline } },
    act: (box) =>
      fireEvent.change(box.querySelector("input, textarea"), { target: { value: typed } }),
    said: BLANKS.includes(typed) ? undefined : typed,
  }));
  const confirm = fc.array(fc.boolean(), { maxLength: 2 }).map((presses) => ({
    widget: { type: "confirm" },
    act: (box) =>
      presses.forEach((yes) => fireEvent.click(within(box).getByLabelText(yes ? "Yes" : "No"))),
    said: presses.at(-1),
  }));
  const select = fc
    .tuple(
      fc.array(label, { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      fc.boolean(),
      fc.array(fc.nat(), { maxLength: 5 }),
      words,
    )
    .map(([labels, multiple, allow_other, numbers, typed]) => {
      const choices = allow_other ? [...labels, typed] : labels;
      const presses = numbers.map((number) => number % choices.length);
      const isOn = (at) =>
        multiple
          ? presses.filter((pressed) => pressed === at).length % 2 === 1
          : presses.at(-1) === at;
      const chosen = choices.filter((_, at) => isOn(at));
      return {
        widget: {
          type: "select",
          data: { options: labels.map((each) => ({ label: each })), multiple, allow_other },
        },
        act: (box) => {
          for (const at of presses) {
            fireEvent.click(box.querySelectorAll("input:not([type=text])")[at]);
            const other = box.querySelector("[type=text]");
            if (other) fireEvent.change(other, { target: { value: typed } });
          }
        },
        said:
          chosen.length > 0 ? chosen.filter((each, at) => chosen.indexOf(each) === at) : undefined,
        unfinished: chosen.some((each) => BLANKS.includes(each)),
      };
    });
  const unknown = fc.constant({ widget: { type: "slider" }, act: () => {}, unsupported: true });
  const question = fc.tuple(
    fc.constantFrom(...ODD_IDS),
    fc.boolean(),
    fc.oneof(text, confirm, select, select, unknown),
  );
  const form = fc.uniqueArray(question, { selector: ([id]) => id, minLength: 1, maxLength: 5 });

  const seen = { sent: 0, blocked: 0 };
  const property = fc.asyncProperty(form, async (plans) => {
    const view = showForm(
      plans.map(([id, required, { widget }]) => ({ id, prompt: "?", required, widget })),
    );
    try {
      const boxes = [...document.querySelectorAll("[data-question-id]")];
      plans.forEach(([, , { act }], at) => act(boxes[at]));
      fireEvent.click(screen.getByText(/^(Submit|Ask another way)$/));

      const blocking = plans.map(
        ([, required, plan]) =>
          !!plan.unfinished || (required && !plan.unsupported && plan.said === undefined),
      );
      const isBlocked = blocking.includes(true);
      const outcomes = plans.map(([id, , plan]) => [
        id,
        plan.unsupported ? "(unsupported)" : (plan.said ?? "(skipped)"),
      ]);
      seen[isBlocked ? "blocked" : "sent"]++;
      await waitFor(() =>
        expect(boxes.map((box) => /(Enter|Choose) .*answer/.test(box.textContent))).toEqual(
          blocking,
        ),
      );
      expect(isBlocked ? view.onRespond.mock.calls : await view.sent()).toEqual(
        isBlocked ? [] : outcomes,
      );
    } finally {
      view.unmount();
    }
  });
  await fc.assert(property, { seed: 20_270_102, numRuns: 120 });
  expect(Math.min(seen.sent, seen.blocked)).toBeGreaterThan(25);
});
