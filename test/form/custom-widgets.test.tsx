import { act, render, screen } from "@testing-library/react";
import { lazy, useState } from "react";
import { FormRenderer } from "subako-kit";
import {
  confirmQuestion,
  customQuestion,
  inputRequested,
  inputResolved,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { pick, press } from "../support/actions.js";
import { expectErrorLogs } from "../support/console.js";
import { answerButton, showWidget, widget } from "../support/custom-widget.js";
import { button } from "../support/queries.js";
import { showForm } from "../support/render-card.js";
import { advanceTimers } from "../support/timers.js";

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
    const { sent } = showWidget({ component: answerButton(value) });
    press("Give");
    press("Submit");
    expect(JSON.stringify(await sent())).toBe(JSON.stringify([["w", value]]));
  });

  test.each([
    ["zod", z.number().min(2, "Two or more")],
    ["valibot", v.pipe(v.number(), v.minValue(2, "Two or more"))],
    ["an async schema", z.number().refine(async (n) => n > 1, "Two or more")],
  ])("that fails %s shows the schema's message, and takes focus", async (_, answer) => {
    const { onRespond } = showWidget({ answer });
    press("Give");
    press("Submit");
    expect(await screen.findByText("Two or more")).toBeVisible();
    expect(button("Give")).toHaveFocus();
    expect(onRespond).not.toHaveBeenCalled();
  });

  test("is sent as it was given, and props come as the schema gives them", async () => {
    const { sent } = showWidget({
      props: v.object({ start: v.optional(v.string(), " a ") }),
      answer: z.string().trim(),
      component: (given) => answerButton(given.props.start)(given),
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
  vi.useFakeTimers({ shouldAdvanceTime: true });
  let load;
  const component = lazy(() => new Promise((resolve) => (load = resolve)));
  const { onRespond, sent } = showWidget({ component }, { required: false });
  expect(button("Submit")).toHaveAttribute("aria-disabled", "true");
  press("Submit");
  await screen.findByText("This question is still loading.");

  await act(async () => load({ default: answerButton(1) }));
  await screen.findByText("Give");
  await advanceTimers(1000);
  expect(screen.queryByText(/still loading/)).toBeNull();
  expect(onRespond).not.toHaveBeenCalled();
  press("Give");
  press("Submit");
  expect(await sent()).toEqual([["w", 1]]);
});

test("a function component that is defined inline keeps its state", () => {
  const App = () => {
    const component = function Counter() {
      const [count, setCount] = useState(0);
      return <button onClick={() => setCount(count + 1)}>{`Count ${count}`}</button>;
    };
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
});
