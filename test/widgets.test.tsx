import { Validator } from "@cfworker/json-schema";
import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { lazy, memo, useState } from "react";
import { askUserConfig, defineWidget, en, Form, FormRenderer } from "subako-kit";
import {
  confirmQuestion,
  customQuestion,
  inputRequested,
  inputResolved,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import { dateWidget, numberWidget } from "subako-kit/widgets";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import {
  button,
  expectErrorLogs,
  field,
  fill,
  pick,
  press,
  settleDown,
  showForm,
} from "./support/kit.js";

const giving =
  (value) =>
  ({ onChange, focusRef }) => (
    <button ref={focusRef} onClick={() => onChange(value)}>
      Give
    </button>
  );
const widget = (fields) =>
  defineWidget({
    id: "w",
    description: "A widget.",
    props: z.any(),
    answer: z.any(),
    component: giving(1),
    ...fields,
  });
const ask = (fields, question = {}) =>
  showForm([customQuestion("w", question)], { widgets: [widget(fields)] });
const fails = () => {
  throw new Error("broken");
};

test.each([
  ["an unknown type", { ...textQuestion({ id: "w" }), widget: { type: "slider" } }, {}],
  [
    "malformed data",
    { ...textQuestion({ id: "w" }), widget: { type: "select", data: { options: 3 } } },
    {},
  ],
  ["nothing to pick", selectQuestion({ id: "w", options: [] }), {}],
  ["an unknown id", customQuestion("constructor", { id: "w" }), {}],
  ["props that fail", customQuestion("w"), { props: z.object({ venue: z.string() }) }],
  [
    "props that fail later",
    customQuestion("w"),
    {
      props: v.pipeAsync(
        v.any(),
        v.checkAsync(async () => false),
      ),
    },
  ],
  ["a component that throws", customQuestion("w"), { component: fails }],
  ["a component that fails to load", customQuestion("w"), { component: lazy(async () => fails()) }],
])(
  "a required question with %s is sent as unsupported, and the others work",
  async (_, question, fields) => {
    expectErrorLogs();
    const { sent } = showForm([question, confirmQuestion()], { widgets: [widget(fields)] });
    await screen.findByText(/cannot be shown here/);
    pick("Yes");
    press("Submit");
    expect(await sent()).toEqual([
      ["w", "(unsupported)"],
      ["reminder", true],
    ]);
  },
);

describe("a custom answer", () => {
  test.each([
    [false],
    [0],
    [null],
    [[]],
    [""],
    [{ target: { value: 1 } }],
    [JSON.parse('{"__proto__":1}')],
  ])("of %j is sent", async (value) => {
    const { sent } = ask({ component: giving(value) });
    press("Give");
    press("Submit");
    expect(JSON.stringify(await sent())).toBe(JSON.stringify([["w", value]]));
  });

  test.each([
    ["zod", z.number().min(2, "Two or more")],
    ["valibot", v.pipe(v.number(), v.minValue(2, "Two or more"))],
    ["an async schema", z.number().refine(async (n) => n > 1, "Two or more")],
  ])("that fails %s shows the schema's message, and takes focus", async (_, answer) => {
    const { onRespond } = ask({ answer });
    press("Give");
    press("Submit");
    expect(await screen.findByText("Two or more")).toBeVisible();
    expect(button("Give")).toHaveFocus();
    expect(onRespond).not.toHaveBeenCalled();
  });

  test("is sent as it was given, and props come as the schema gives them", async () => {
    const { sent } = ask({
      props: v.object({ start: v.optional(v.string(), " a ") }),
      answer: z.string().trim(),
      component: (given) => giving(given.props.start)(given),
    });
    press("Give");
    press("Submit");
    expect(await sent()).toEqual([["w", " a "]]);
  });

  test("is summed up on the receipt, or shown as it is if the summary throws", () => {
    const answers = ["w", "x"].map((question_id) => ({
      question_id,
      outcome: { type: "answered", data: { value: { n: 2 } } },
    }));
    showForm([customQuestion("w"), customQuestion("x")], {
      widgets: [widget({ summary: ({ n }) => `${n} seats` }), widget({ id: "x", summary: fails })],
      settledBy: inputResolved({ resolution: { type: "submitted", data: { answers } } }),
    });
    expect(screen.getAllByRole("definition").map((answer) => answer.textContent)).toEqual([
      "2 seats",
      '{"n":2}',
    ]);
  });
});

test("Submit waits for a widget that is loading, and does not send by itself once it has", async () => {
  let load;
  const component = lazy(() => new Promise((resolve) => (load = resolve)));
  const { onRespond, sent } = ask({ component }, { required: false });
  expect(button("Submit")).toHaveAttribute("aria-disabled", "true");
  press("Submit");
  await screen.findByText("This question is still loading.");

  await act(async () => load({ default: giving(1) }));
  await screen.findByText("Give");
  await settleDown();
  expect(screen.queryByText(/still loading/)).toBeNull();
  expect(onRespond).not.toHaveBeenCalled();
  press("Give");
  press("Submit");
  expect(await sent()).toEqual([["w", 1]]);
});

test.each([(component) => component, memo])(
  "a widget that is defined inline keeps its state (%#)",
  (wrap) => {
    const App = () => {
      const component = wrap(function Counter() {
        const [count, setCount] = useState(0);
        return <button onClick={() => setCount(count + 1)}>{`Count ${count}`}</button>;
      });
      return (
        <FormRenderer
          event={inputRequested({ questions: [customQuestion("w")] })}
          widgets={[widget({ component })]}
          onRespond={() => {}}
        />
      );
    };
    const { rerender } = render(<App />);
    press("Count 0");
    rerender(<App />);
    expect(button("Count 1")).toBeVisible();
  },
);

test("an app's own control for a built-in widget is checked by Subako's rules", async () => {
  const controls = {
    select: giving(["Fri"]),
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

test("focus goes to a field that a widget draws only once it is invalid", async () => {
  const component = ({ invalid, inputProps }) =>
    invalid ? <input {...inputProps} /> : <button type="button">Add</button>;
  ask({ component }, { required: true });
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
  await settleDown();
  fill("Your name", "After");
  finish(true);
  await settleDown();
  expect(onRespond).not.toHaveBeenCalled();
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

describe("numberWidget", () => {
  const typeNumber = (typed, { lang = "en", browser = lang, props = {} } = {}) => {
    vi.spyOn(navigator, "language", "get").mockReturnValue(browser);
    const question = customQuestion("number", { props, required: false });
    const view = showForm([question], { widgets: [numberWidget], locale: { ...en, lang } });
    fill("Your choice", typed);
    press("Submit");
    return view;
  };

  test.each([
    ["0", {}, 0],
    ["-0.0", {}, 0],
    ["100", {}, 100],
    [" 42\u3000", {}, 42],
    ["１，２３４．５", { lang: "ja" }, 1234.5],
    ["ー３。５", { lang: "ja" }, -3.5],
    ["−7", {}, -7],
    [".5", {}, 0.5],
    ["007", {}, 7],
    ["1,234", {}, 1234],
    ["1.234", {}, 1.234],
    ["1.234", { lang: "de" }, 1234],
    ["1,234", { lang: "de" }, 1.234],
    ["1.234,5", { lang: "de" }, 1234.5],
    ["1.5", { lang: "de" }, 1.5],
    ["1\u202F234,5", { lang: "fr" }, 1234.5],
    ["1’234.5", { lang: "de-CH" }, 1234.5],
    ["12,34,567", { lang: "en-IN" }, 1234567],
    ["١٢٫٥", { lang: "ar" }, 12.5],
    ["1,5", { browser: "de" }, 1.5],
    ["1.2340", { browser: "de" }, 1.234],
    ["1 234.5", { browser: "en-US@posix" }, 1234.5],
    ["0.0000001", {}, 1e-7],
    ["9007199254740991", {}, 9007199254740991],
    ["5", { props: { min: 5, max: 5, integer: true } }, 5],
    ["  ", {}, "(skipped)"],
  ])("reads %j (%j) as %j", async (typed, options, value) => {
    expect(await typeNumber(typed, options).sent()).toEqual([["number", value]]);
  });

  test.each([
    ["1,234", { browser: "de" }, "This could mean 1234 or 1.2340."],
    ["1,5", {}, "Enter a number, such as 1,234.5."],
    ["1,2345", { lang: "ja" }, "Enter a number"],
    ["1 234,567", {}, "Enter a number"],
    ["1 2", {}, "Enter a number"],
    ["10²", {}, "Enter a number"],
    ["1e3", {}, "Enter a number"],
    ["3万", {}, "Enter a number"],
    ["-", {}, "Enter a number"],
    ["9007199254740993", {}, "too many digits"],
    ["0.12345678901234567891", {}, "too many digits"],
    ["2.5", { props: { integer: true } }, "Enter a whole number."],
    ["-1", { props: { min: 0 } }, "Enter 0 or more."],
    ["1001", { props: { max: 1000 } }, "Enter 1,000 or less."],
  ])("keeps %j (%j), and says: %s", async (typed, options, message) => {
    const { onRespond } = typeNumber(typed, options);
    await waitFor(() =>
      expect(field("Your choice")).toHaveAccessibleDescription(expect.stringContaining(message)),
    );
    expect(field("Your choice")).toHaveValue(typed);
    expect(onRespond).not.toHaveBeenCalled();
  });
});

describe("dateWidget", () => {
  const props = { min: "2030-03-01", max: "2030-03-31" };
  test.each([
    ["2030-02-28", "Choose March 1, 2030 or later."],
    ["2030-04-01", "Choose March 31, 2030 or earlier."],
    ["0030-03-05", "Enter a whole date."],
  ])("refuses %s", async (value, message) => {
    showForm([customQuestion("date", { props })], { widgets: [dateWidget] });
    fireEvent.change(screen.getByLabelText("Your choice"), { target: { value } });
    press("Submit");
    expect(await screen.findByText(message)).toBeVisible();
  });

  test("cannot be shown with bounds that nothing meets", () => {
    showForm([customQuestion("date", { props: { min: props.max, max: props.min } })], {
      widgets: [dateWidget],
    });
    expect(button("Ask another way")).toBeVisible();
  });
});

describe("askUserConfig", () => {
  const seatSpec = {
    id: "seat_picker",
    description: "Pick seats on the venue map.",
    props: z.object({ venue: z.string().optional() }),
    answer: z.array(z.string()),
  };

  test("gives the block on Subako's page for its seat picker, with the same verdicts", () => {
    const published = {
      props: { type: "object", properties: { venue: { type: "string" } } },
      answer: { type: "array", items: { type: "string" } },
    };
    const { widgets } = askUserConfig(["select", "confirm", seatSpec]);
    expect(widgets).toEqual([
      { type: "select" },
      { type: "confirm" },
      { type: "custom", id: seatSpec.id, description: seatSpec.description, ...published },
    ]);
    const values = [
      {},
      { venue: "Hall" },
      { venue: 1 },
      { venue: null },
      { extra: 1 },
      [],
      ["A1"],
      [1],
      "A1",
      null,
    ];
    const verdicts = (schema) => values.map((value) => new Validator(schema).validate(value).valid);
    expect(verdicts(widgets[2].props)).toEqual([
      true,
      true,
      false,
      false,
      true,
      false,
      false,
      false,
      false,
      false,
    ]);
    expect(verdicts(widgets[2].answer)).toEqual(verdicts(published.answer));
  });

  test("takes the ready-made widgets, and an explicit JSON Schema", () => {
    const explicit = {
      ...seatSpec,
      answer: v.string(),
      jsonSchema: { answer: { type: "string" } },
    };
    const { widgets } = askUserConfig([dateWidget, numberWidget, explicit]);
    expect(widgets.map(({ id, answer }) => [id, answer.type])).toEqual([
      ["date", "string"],
      ["number", "number"],
      ["seat_picker", "string"],
    ]);
  });

  test.each([
    [[], /at least one/],
    [["text", "text"], /"text" is declared twice/],
    [[seatSpec, seatSpec], /"seat_picker" is declared twice/],
    [["slider"], /"slider" is not built in/],
    [[{ ...seatSpec, id: "Seat Picker" }], /"Seat Picker" needs an id/],
    [[{ ...seatSpec, id: "a".repeat(65) }], /needs an id/],
    [[{ ...seatSpec, description: "a".repeat(1025) }], /"seat_picker" needs a description/],
    [
      Array.from({ length: 33 }, (_, at) => ({ ...seatSpec, id: `w${at}` })),
      /"w32" is past the limit/,
    ],
    [[{ ...seatSpec, answer: z.date() }], /"seat_picker" has a schema for answer that cannot/],
    [[{ ...seatSpec, props: v.object({}) }], /"seat_picker" .* jsonSchema.props/],
  ])("refuses what Subako would (%#)", (widgets, why) => {
    expect(() => askUserConfig(widgets)).toThrow(why);
  });
});
