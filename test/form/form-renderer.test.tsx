import { render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { FormRenderer } from "subako-kit";
import {
  confirmQuestion,
  customQuestion,
  inputRequested,
  inputResolved,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { button, cards, field } from "../support/queries.js";
import { noop, showForm } from "../support/render-card.js";

test("nulls and unknown fields render normally", () => {
  const options = [{ label: "A", description: null, disabled: true, checked: true, id: "x" }];
  showForm([{ ...selectQuestion({ header: null, options }), hint: "new" }]);
  expect(screen.getByRole("radio", { name: "A" })).toBeEnabled();
  expect(screen.getByRole("radio", { name: "A" })).not.toBeChecked();
});

test("a form that cannot be read has only Decline", () => {
  showForm([textQuestion(), textQuestion()]);
  expect(screen.getByText(/cannot be read/)).toBeVisible();
  expect(cards()[0].querySelector(".sbk-actions")).toHaveTextContent(/^Decline$/);
});

test("a form folds to its heading, and keeps what was typed", () => {
  showForm([textQuestion()]);
  fill("Your name", "Kept");
  press("The agent has a question");
  expect(screen.getAllByRole("button")).toEqual([button("The agent has a question")]);
  expect(screen.queryByRole("textbox")).toBeNull();
  press("The agent has a question");
  expect(field("Your name")).toHaveValue("Kept");
});

test("a receipt lists each question with its answer, by the log", () => {
  const outcomes = {
    name: { type: "skipped" },
    map: { type: "unsupported" },
    reminder: { type: "answered", data: { value: false } },
    day: { type: "answered", data: { value: ["Tue", "Wed"] } },
  };
  const answers = Object.entries(outcomes).map(([question_id, outcome]) => ({
    question_id,
    outcome,
  }));
  const settledBy = inputResolved({ resolution: { type: "submitted", data: { answers } } });
  showForm(
    [selectQuestion({ header: "Day" }), confirmQuestion(), textQuestion(), customQuestion("map")],
    { settledBy },
  );
  expect(
    screen.getAllByRole("term").map((term) => [term.textContent, term.nextSibling.textContent]),
  ).toEqual([
    ["Day", "Tue\nWed"],
    ["Send a reminder?", "No"],
    ["Your name", "Skipped"],
    ["Your choice", "Not shown"],
  ]);
});

test("two forms with the same question ids are independent", async () => {
  const event = inputRequested({ questions: [selectQuestion(), textQuestion()] });
  render([1, 2].map((copy) => <FormRenderer key={copy} event={event} onRespond={noop} />));
  await userEvent.click(within(cards()[0]).getByText("Tue"));
  await userEvent.click(within(cards()[1]).getByText("Wed"));
  expect(screen.getAllByRole("radio").map(({ checked }) => checked)).toEqual([
    true,
    false,
    false,
    true,
  ]);
  const ids = [...document.querySelectorAll("[id]")].map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});

test("a widget's plain button does not submit the app's form", async () => {
  const onSubmit = vi.fn((submit) => submit.preventDefault());
  const controls = { text: () => <button>Untyped</button> };
  render(
    <form onSubmit={onSubmit}>
      <FormRenderer event={inputRequested()} controls={controls} onRespond={noop} />
    </form>,
  );
  await userEvent.click(screen.getByText("Untyped"));
  expect(onSubmit).not.toHaveBeenCalled();
});
