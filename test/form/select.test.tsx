import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { selectQuestion } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { fill, pick, press } from "../support/actions.js";
import { cards, field } from "../support/queries.js";
import { showForm } from "../support/render-card.js";
import { advanceTimers } from "../support/timers.js";

const tick = (name) => pick(name, "checkbox");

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
    vi.useFakeTimers({ shouldAdvanceTime: true });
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
    expect(cards()[0]).toHaveTextContent("Chosen: Option 1234Option 9999");
    fireEvent.keyDown(screen.getByRole("searchbox"), { key: "Enter" });
    await advanceTimers(1000);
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
