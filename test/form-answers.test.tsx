import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import fc from "fast-check";
import {
  confirmQuestion,
  customQuestion,
  inputResolved,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { button, cards, field, fill, pick, press, settleDown, showForm } from "./support/kit.js";

const ODD_IDS = ["a.b", "a", "x[0]", "it's", "constructor", "root", "__proto__", "", "配送日"];
const tick = (name) => pick(name, "checkbox");

test("any question id is validated, and sent once, unchanged and in order", async () => {
  const { sent } = showForm(ODD_IDS.map((id) => textQuestion({ id, prompt: `For <${id}>` })));
  press("Submit");
  expect(await screen.findAllByText("Enter an answer.")).toHaveLength(ODD_IDS.length);
  for (const id of ODD_IDS) fill(`For <${id}>`, `=${id}`);
  press("Submit");
  expect(await sent()).toEqual(ODD_IDS.map((id) => [id, `=${id}`]));
});

test("nulls and unknown fields render normally", () => {
  const options = [{ label: "A", description: null, disabled: true, checked: true, id: "x" }];
  showForm([{ ...selectQuestion({ header: null, options }), hint: "new" }]);
  expect(screen.getByRole("radio", { name: "A" })).toBeEnabled();
  expect(screen.getByRole("radio", { name: "A" })).not.toBeChecked();
});

describe("a confirm", () => {
  test.each([
    [["No"], false],
    [["No", "Yes"], true],
    [[], "(skipped)"],
    [["Yes", "Clear"], "(skipped)"],
  ])("after %j sends %j", async (presses, answer) => {
    const { sent } = showForm([confirmQuestion({ required: false })]);
    for (const name of presses) fireEvent.click(screen.getByText(name));
    press("Submit");
    expect(await sent()).toEqual([["reminder", answer]]);
  });

  test("that is required starts with nothing chosen, and blocks until something is", async () => {
    const { onRespond } = showForm([confirmQuestion()]);
    expect(screen.queryByRole("radio", { checked: true })).toBeNull();
    press("Submit");
    await screen.findByText("Choose an answer.");
    expect(onRespond).not.toHaveBeenCalled();
  });
});

describe("a select", () => {
  const several = (options) =>
    selectQuestion({ options, multiple: true, allow_other: true, required: false });

  test("sends exact labels, none twice, and keeps the model's Other apart from its own", async () => {
    const { sent } = showForm([several(["Yes, always", "A", "A", "Other"])]);
    for (const box of screen.getAllByRole("checkbox").slice(0, 4).toReversed())
      fireEvent.click(box);
    expect(screen.queryByRole("textbox")).toBeNull();
    fireEvent.click(screen.getAllByRole("checkbox")[4]);
    fill("Other answer", "Mine");
    press("Submit");
    expect(await sent()).toEqual([["day", ["Yes, always", "A", "Other", "Mine"]]]);
  });

  test("keeps Other's text as it passes through an option's label", async () => {
    const { sent } = showForm([selectQuestion({ allow_other: true })]);
    await userEvent.click(screen.getByRole("radio", { name: "Other" }));
    await userEvent.keyboard("Tuesday{Enter}");
    expect(await sent()).toEqual([["day", ["Tuesday"]]]);
  });

  test("sends a label once if it is also typed", async () => {
    const { sent } = showForm([several(["Tue"])]);
    tick("Tue");
    tick("Other");
    fill("Other answer", "Tue");
    press("Submit");
    expect(await sent()).toEqual([["day", ["Tue"]]]);
  });

  test("asks for text in a blank Other, and does not send the text of an unticked one", async () => {
    const { sent } = showForm([several(["Tue"])]);
    tick("Other");
    fill("Other answer", "  ");
    press("Submit");
    await waitFor(() =>
      expect(field("Other answer")).toHaveAccessibleDescription(/Enter your own answer/),
    );
    expect(field("Other answer")).toHaveFocus();

    fill("Other answer", "Fri");
    tick("Other");
    tick("Other");
    expect(field("Other answer")).toHaveValue("Fri");
    tick("Other");
    press("Submit");
    expect(await sent()).toEqual([["day", "(skipped)"]]);
  });

  test("names an option by its label, and describes it by its description", () => {
    showForm([selectQuestion({ options: [{ label: "Tue", description: "Two left" }] })]);
    const group = screen.getByRole("radiogroup", { name: "Which day?" });
    expect(within(group).getByRole("radio", { name: "Tue" })).toHaveAccessibleDescription(
      "Two left",
    );
  });
});

describe("a long list", () => {
  const numbered = (count) => Array.from({ length: count }, (_, at) => `Option ${at}`);
  const filter = (value) => fireEvent.change(screen.getByRole("searchbox"), { target: { value } });
  const labels = () =>
    [...document.querySelectorAll("label")].map((label) => label.textContent.trim());

  test("has a filter past a dozen options", () => {
    showForm([12, 13].map((count) => selectQuestion({ id: `${count}`, options: numbered(count) })));
    expect(screen.getAllByRole("searchbox")).toHaveLength(1);
  });

  test.each([
    ["SAO paulo", ["São Paulo"]],
    ["ｔｏｋｙｏ", ["Tokyo"]],
    ["lodz", ["Łódź"]],
    ["ｶﾞｽ", ["ガス"]],
    ["かす", ["カス"]],
    ["(", []],
  ])("finds %j whatever its case, accents or width", (query, found) => {
    showForm([
      selectQuestion({ options: [...numbered(20), "São Paulo", "Tokyo", "Łódź", "ガス", "カス"] }),
    ]);
    filter(query);
    expect(labels()).toEqual(found);
  });

  test("draws a few dozen of 10,000, and keeps picks through filtering", async () => {
    const { sent, onRespond } = showForm([
      selectQuestion({ options: numbered(10_000), multiple: true }),
    ]);
    expect(labels()).toHaveLength(24);
    fireEvent.click(screen.getByText("Show more"));
    expect(screen.getByText("124 of 10,000 options")).toBeVisible();
    expect(screen.getByLabelText("Option 24")).toHaveFocus();

    filter("9999");
    tick("Option 9999");
    filter("1234");
    tick("Option 1234");
    expect(cards()[0]).toHaveTextContent("Also chosen: Option 9999");
    fireEvent.keyDown(screen.getByRole("searchbox"), { key: "Enter" });
    await settleDown();
    expect(onRespond).not.toHaveBeenCalled();
    press("Submit");
    expect(await sent()).toEqual([["day", ["Option 1234", "Option 9999"]]]);
  });

  test("past 10,000 is unsupported", async () => {
    const { sent } = showForm([selectQuestion({ options: numbered(10_001) })]);
    press("Ask another way");
    expect(await sent()).toEqual([["day", "(unsupported)"]]);
  });
});

test.each([
  [" \u3000", "(skipped)"],
  ["  a b ", "  a b "],
])("the text %j is sent as %j", async (typed, answer) => {
  const { sent } = showForm([textQuestion({ required: false })]);
  fill("Your name", typed);
  press("Submit");
  expect(await sent()).toEqual([["name", answer]]);
});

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
  const { sent } = showForm([textQuestion(), textQuestion({ id: "b", prompt: "B" })]);
  const invalid = () => ["Your name", "B"].map((name) => field(name).getAttribute("aria-invalid"));
  fill("B", "x");
  fill("B", "");
  await settleDown();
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

test("a form that cannot be read has only Decline", () => {
  showForm([textQuestion(), textQuestion()]);
  expect(screen.getByText(/cannot be read/)).toBeVisible();
  expect(cards()[0].querySelector(".sbk-actions")).toHaveTextContent(/^Decline$/);
});

describe("keys", () => {
  const optional = [
    selectQuestion({ required: false }),
    textQuestion({ required: false }),
    textQuestion({ id: "note", prompt: "Note", required: false, multiline: true }),
  ];

  test("picking, Enter on a choice or in several lines, Escape and unmounting send nothing", async () => {
    const { onRespond, unmount } = showForm(optional);
    await userEvent.click(screen.getByRole("radio", { name: "Tue" }));
    await userEvent.keyboard("{Enter}{ArrowDown}{Escape}");
    await userEvent.type(field("Note"), "a{Enter}b{Escape}");
    expect(field("Note")).toHaveValue("a\nb");
    unmount();
    await settleDown();
    expect(onRespond).not.toHaveBeenCalled();
  });

  test.each([
    ["Your name", {}],
    ["Note", { ctrlKey: true }],
    ["Note", { metaKey: true }],
  ])(
    "Enter in %j with %j sends once, but not during an IME conversion",
    async (name, modifiers) => {
      const { onRespond, sent } = showForm(optional);
      fill(name, "やまだ");
      const enter = (more = {}) =>
        fireEvent.keyDown(field(name), { key: "Enter", ...modifiers, ...more });
      fireEvent.compositionStart(field(name));
      enter({ isComposing: true });
      fireEvent.compositionEnd(field(name));
      enter({ keyCode: 229 });
      await settleDown();
      expect(onRespond).not.toHaveBeenCalled();
      enter();
      enter();
      expect((await sent()).map(([, answer]) => answer)).toContain("やまだ");
    },
  );

  test("Ctrl+Enter in the reason declines, and does not submit", async () => {
    const { onRespond } = showForm(optional);
    press("Decline");
    fireEvent.keyDown(field("Your name"), { key: "Enter" });
    await settleDown();
    await userEvent.keyboard("Later{Control>}{Enter}{/Control}");
    expect(onRespond.mock.calls.map(([body]) => body)).toEqual([
      { type: "declined", data: { message: "Later" } },
    ]);
  });
});

test("the second half of a double click does not submit", async () => {
  const { onRespond } = showForm([textQuestion({ required: false })]);
  fireEvent.click(button("Submit"), { detail: 2 });
  await settleDown();
  expect(onRespond).not.toHaveBeenCalled();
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
