import { render, screen } from "@testing-library/react";
import { useState } from "react";
import { FormRenderer } from "subako-kit";
import { confirmQuestion, inputRequested, selectQuestion } from "subako-kit/mock";
import { expect, test } from "vitest";
import { press } from "../support/actions.js";
import { answerButton } from "../support/custom-widget.js";
import { showForm } from "../support/render-card.js";

test("an app's own control for a built-in widget is checked by Subako's rules", async () => {
  const controls = {
    select: answerButton(["Fri"]),
    confirm: ({ onChange }) => <button onClick={() => onChange(false)}>Off</button>,
  };
  const { onRespond } = showForm([selectQuestion(), confirmQuestion()], { controls });
  press("Give");
  press("Off");
  press("Submit");
  await screen.findByText("This answer cannot be used.");
  expect(screen.queryByText("Choose an answer.")).toBeNull();
  expect(onRespond).not.toHaveBeenCalled();
});

test("an app's select may sort its options, and the event's stay as they were", () => {
  const question = selectQuestion({ options: ["B", "A"] });
  Object.freeze(question.widget.data.options);
  const select = ({ props }) =>
    props.options
      .sort((a, b) => a.label.localeCompare(b.label))
      .map(({ label }) => label)
      .join();
  showForm([question], { controls: { select } });
  expect(screen.getByText("A,B")).toBeVisible();
});

test("a control can be swapped for one with other hooks, and keeps its answer", () => {
  const Plain = ({ value, onChange }) => (
    <button onClick={() => onChange("Kept")}>{value ?? "Give"}</button>
  );
  const Hooked = ({ value }) => <output>{useState(value)[0]}</output>;
  const card = (text) => (
    <FormRenderer event={inputRequested()} controls={{ text }} onRespond={() => {}} />
  );
  const { rerender } = render(card(Plain));
  press("Give");
  rerender(card(Hooked));
  expect(screen.getByRole("status")).toHaveTextContent("Kept");
});
