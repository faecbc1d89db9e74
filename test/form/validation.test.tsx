import { act, render, screen, waitFor } from "@testing-library/react";
import { Form } from "subako-kit";
import {
  confirmQuestion,
  customQuestion,
  inputRequested,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { fill, pick, press } from "../support/actions.js";
import { showWidget, widget } from "../support/custom-widget.js";
import { field } from "../support/queries.js";
import { showForm } from "../support/render-card.js";
import { advanceTimers } from "../support/timers.js";

test("Submit focuses the first empty required question, with its error linked; Decline ignores them", async () => {
  const { onRespond } = showForm([
    confirmQuestion({ required: false }),
    selectQuestion(),
    textQuestion(),
  ]);
  press("Submit");
  await waitFor(() => expect(field("Your name")).toHaveAccessibleDescription("Enter an answer."));
  expect(field("Your name")).toBeInvalid();
  expect(screen.getByRole("radio", { name: "Tue" })).toHaveFocus();
  expect(document.activeElement).toHaveAccessibleDescription("Choose an answer.");
  pick("Wed");
  await waitFor(() => expect(screen.queryByText("Choose an answer.")).toBeNull());

  press("Decline");
  expect(screen.queryByText("Enter an answer.")).toBeNull();
  press("Decline to answer");
  expect(onRespond.mock.calls.map(([body]) => body)).toEqual([{ type: "declined", data: {} }]);
});

test("no error shows before Submit; after it, each follows its own answer", async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const { sent } = showForm([textQuestion(), textQuestion({ id: "b", prompt: "B" })]);
  const invalid = () => ["Your name", "B"].map((name) => field(name).getAttribute("aria-invalid"));
  fill("B", "x");
  fill("B", "");
  await advanceTimers(1000);
  expect(invalid()).toEqual(["false", "false"]);

  press("Submit");
  await waitFor(() => expect(invalid()).toEqual(["true", "true"]));
  fill("B", "Second");
  await waitFor(() => expect(invalid()).toEqual(["true", "false"]));
  fill("B", " ");
  fill("Your name", "First");
  await waitFor(() => expect(invalid()).toEqual(["false", "true"]));
  fill("B", "Last");
  press("Submit");
  expect(await sent()).toEqual([
    ["name", "First"],
    ["b", "Last"],
  ]);
});

test("after Submit has focused an error, focus stays wherever the person takes it", async () => {
  vi.useFakeTimers();
  showForm([confirmQuestion(), textQuestion()]);
  await act(async () => press("Submit"));
  expect(screen.getByRole("radio", { name: "Yes" })).toHaveFocus();
  act(() => field("Your name").focus());
  await advanceTimers(1000);
  expect(field("Your name")).toHaveFocus();
});

test("focus goes to a field that a widget draws only once it is invalid", async () => {
  const component = ({ invalid, inputProps }) =>
    invalid ? <input {...inputProps} /> : <button type="button">Add</button>;
  showWidget({ component }, { required: true });
  press("Submit");
  await waitFor(() => expect(screen.getByRole("textbox")).toHaveFocus());
});

test("a question takes focus for its error after a second view of it has gone", async () => {
  const event = inputRequested({ questions: [textQuestion()] });
  const form = (twice) => (
    <Form.Root event={event} onRespond={() => {}}>
      <Form.Question index={0} />
      {twice && <Form.Question index={0} />}
      <Form.Submit />
    </Form.Root>
  );
  render(form(true)).rerender(form(false));
  press("Submit");
  await waitFor(() => expect(field("Your name")).toHaveFocus());
});

test("an answer that changes while a slow schema checks it is not sent", async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  let finish;
  const answer = v.pipeAsync(
    v.any(),
    v.checkAsync(() => new Promise((resolve) => (finish = resolve))),
  );
  const { onRespond } = showForm([customQuestion("w"), textQuestion()], {
    widgets: [widget({ answer })],
  });
  press("Give");
  fill("Your name", "Before");
  press("Submit");
  await waitFor(() => expect(finish).toBeDefined());
  fill("Your name", "After");
  finish(true);
  await advanceTimers(1000);
  expect(onRespond).not.toHaveBeenCalled();
});
