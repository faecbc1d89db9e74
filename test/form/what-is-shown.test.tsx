import { render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { forwardRef, memo } from "react";
import { FormRenderer } from "subako-kit";
import { ja } from "subako-kit/locales/ja";
import { customQuestion, inputRequested, inputResolved, selectQuestion } from "subako-kit/mock";
import { numberWidget } from "subako-kit/widgets";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { fill, pick, press } from "../support/actions.js";
import { answerButton, showWidget, widget } from "../support/custom-widget.js";
import { button, cards, field } from "../support/queries.js";
import { showForm } from "../support/render-card.js";

const many = Array.from({ length: 5000 }, (_, at) => `Option ${at}`);

test("a draft from an app's own select shows whole in the kit's, and can be unpicked there", async () => {
  const question = selectQuestion({ options: many, multiple: true, allow_other: true });
  const controls = { select: answerButton(["Option 3", "Option 4000", "Mine"]) };
  const { event, onRespond, rerender, sent } = showForm([question], { controls });
  press("Give");
  rerender(<FormRenderer {...{ event, onRespond }} />);
  expect(screen.getByRole("checkbox", { name: "Option 3" })).toBeChecked();
  expect(field("Other answer")).toHaveValue("Mine");
  press("Remove Option 4000");
  press("Submit");
  expect(await sent()).toEqual([["day", ["Option 3", "Mine"]]]);
});

test.each([
  ["cote d'ivoire", "Côte d’Ivoire"],
  ["washington dc", "Washington, D.C."],
  ["guinea bissau", "Guinea-Bissau"],
])("filtering for %j finds %j", (query, label) => {
  showForm([selectQuestion({ options: [...many.slice(0, 30), label] })]);
  fill("Filter options", query, "searchbox");
  expect(screen.getByRole("radio")).toHaveAccessibleName(label);
});

test("an option with an empty label cannot be picked", () => {
  showForm([selectQuestion({ options: ["", "A"] })]);
  expect(screen.getByRole("radio", { name: '""' })).toBeDisabled();
});

test("the receipt of a form that could not be shown says so", () => {
  const answers = [{ question_id: "w", outcome: { type: "unsupported" } }];
  const settledBy = inputResolved({ resolution: { type: "submitted", data: { answers } } });
  showForm([customQuestion("w")], { settledBy });
  expect(cards()[0]).toHaveTextContent("This form could not be shown here");
  expect(cards()[0]).not.toHaveTextContent("Answered");
});

test("errors follow a change of language", async () => {
  const questions = [selectQuestion({ allow_other: true }), customQuestion("number")];
  const widgets = [numberWidget];
  const { event, onRespond, rerender } = showForm(questions, { widgets });
  pick("Other");
  fill("Your choice", "5 kg");
  press("Submit");
  await screen.findByText(/without a unit/);
  rerender(<FormRenderer {...{ event, onRespond, widgets }} locale={ja} />);
  expect(screen.getByText(ja.messages.otherRequired)).toBeVisible();
  expect(screen.getByText(ja.messages.numberHasUnit)).toBeVisible();
});

test.each([memo, (component) => forwardRef((props, _ref) => component(props))])(
  "one wrapped control can be swapped for another (%#)",
  (wrap) => {
    const card = (text) => (
      <FormRenderer event={inputRequested()} controls={{ text }} onRespond={vi.fn()} />
    );
    const { rerender } = render(card(wrap(() => "First")));
    rerender(card(wrap(() => "Second")));
    expect(screen.getByText("Second")).toBeVisible();
  },
);

test("a widget gets each issue with its path, and its first invalid field takes focus", async () => {
  const names = ["a", "b", "c"];
  const component = ({ issues, onChange }) => (
    <>
      <button onClick={() => onChange({ a: "ok", b: "", c: "" })}>Give</button>
      {names.map((name) => (
        <input
          key={name}
          aria-label={name}
          aria-invalid={issues.some(({ path }) => path[0] === name)}
        />
      ))}
    </>
  );
  showWidget({
    component,
    answer: z.object(Object.fromEntries(names.map((name) => [name, z.string().min(1)]))),
  });
  press("Give");
  press("Submit");
  await waitFor(() => expect(field("b")).toHaveFocus());
  expect(field("c")).toBeInvalid();
  expect(button("Give")).toBeValid();
});

test("a summary gets the widget's props", () => {
  const answers = [{ question_id: "w", outcome: { type: "answered", data: { value: 3 } } }];
  const settledBy = inputResolved({ resolution: { type: "submitted", data: { answers } } });
  const widgets = [widget({ summary: (value, _, { stars }) => `${value} of ${stars}` })];
  showForm([customQuestion("w", { props: { stars: 5 } })], { settledBy, widgets });
  expect(screen.getByText("3 of 5")).toBeVisible();
});

test("Enter in the filter goes to the first match, and a search in vain is offered as Other", async () => {
  const { sent } = showForm([selectQuestion({ options: many, allow_other: true })]);
  await userEvent.type(screen.getByRole("searchbox"), "4999{Enter}");
  expect(screen.getByRole("radio", { name: "Option 4999" })).toHaveFocus();
  fill("Filter options", "Iceland", "searchbox");
  pick("Other");
  press("Submit");
  expect(await sent()).toEqual([["day", ["Iceland"]]]);
});
