import { fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { confirmQuestion, customQuestion, selectQuestion, textQuestion } from "subako-kit/mock";
import { dateWidget } from "subako-kit/widgets";
import { describe, expect, test, vi } from "vitest";
import { fill, pick, press } from "../support/actions.js";
import { widget } from "../support/custom-widget.js";
import { button, field } from "../support/queries.js";
import { showForm } from "../support/render-card.js";
import { advanceTimers } from "../support/timers.js";

describe("keys", () => {
  const optional = [
    selectQuestion({ required: false }),
    textQuestion({ required: false }),
    textQuestion({ id: "note", prompt: "Note", required: false, multiline: true }),
  ];

  test("picking, Enter on a choice or in several lines, Escape and unmounting send nothing", async () => {
    vi.useFakeTimers({ shouldAdvanceTime: true });
    const { onRespond, unmount } = showForm(optional);
    await userEvent.click(screen.getByRole("radio", { name: "Tue" }));
    await userEvent.keyboard("{Enter}{ArrowDown}{Escape}");
    await userEvent.type(field("Note"), "a{Enter}b{Escape}");
    expect(field("Note")).toHaveValue("a\nb");
    unmount();
    await advanceTimers(1000);
    expect(onRespond).not.toHaveBeenCalled();
  });

  test.each([
    ["Your name", {}],
    ["Note", { ctrlKey: true }],
    ["Note", { metaKey: true }],
  ])(
    "Enter in %j with %j sends once, but not during an IME conversion",
    async (name, modifiers) => {
      vi.useFakeTimers({ shouldAdvanceTime: true });
      const { onRespond, sent } = showForm(name === "Note" ? optional : optional.slice(0, 2));
      fill(name, "やまだ");
      const enter = (more = {}) =>
        fireEvent.keyDown(field(name), { key: "Enter", ...modifiers, ...more });
      fireEvent.compositionStart(field(name));
      enter({ isComposing: true });
      fireEvent.compositionEnd(field(name));
      enter({ keyCode: 229 });
      await advanceTimers(1000);
      expect(onRespond).not.toHaveBeenCalled();
      enter();
      enter();
      expect((await sent()).map(([, answer]) => answer)).toContain("やまだ");
    },
  );

  test("Ctrl+Enter in the reason declines, and does not submit", async () => {
    vi.useFakeTimers({ shouldAdvanceTime: true });
    const { onRespond } = showForm(optional);
    press("Decline");
    fireEvent.keyDown(field("Your name"), { key: "Enter" });
    await advanceTimers(1000);
    await userEvent.keyboard("Later{Control>}{Enter}{/Control}");
    expect(onRespond.mock.calls.map(([body]) => body)).toEqual([
      { type: "declined", data: { message: "Later" } },
    ]);
  });
});

test("the second half of a double click does not submit", async () => {
  vi.useFakeTimers();
  const { onRespond } = showForm([textQuestion({ required: false })]);
  fireEvent.click(button("Submit"), { detail: 2 });
  await advanceTimers(1000);
  expect(onRespond).not.toHaveBeenCalled();
});

describe("Enter", () => {
  const texts = ["A", "B", "C"].map((id) => textQuestion({ id, prompt: id, required: false }));
  const inWidget = (component) =>
    showForm([customQuestion("w", { required: false })], { widgets: [widget({ component })] });

  test("goes from field to field, says so, and sends only from the last", async () => {
    const { onRespond, sent } = showForm(texts);
    await Promise.resolve();
    expect(["A", "B", "C"].map((name) => field(name).getAttribute("enterkeyhint"))).toEqual([
      "next",
      "next",
      "send",
    ]);
    await userEvent.type(field("A"), "a{Enter}b{Enter}c");
    expect(onRespond).not.toHaveBeenCalled();
    await userEvent.keyboard("{Enter}");
    expect(await sent()).toEqual([
      ["A", "a"],
      ["B", "b"],
      ["C", "c"],
    ]);
  });

  test("goes on to a choice, and to a widget that has only buttons", async () => {
    showForm([texts[0], confirmQuestion(), texts[1], customQuestion("w")], { widgets: [widget()] });
    pick("No");
    await userEvent.type(field("A"), "{Enter}");
    expect(screen.getByRole("radio", { name: "No" })).toHaveFocus();
    await userEvent.type(field("B"), "{Enter}");
    expect(button("Give")).toHaveFocus();
  });

  test("goes to the next field inside a widget", async () => {
    inWidget(() => ["Street", "City"].map((name) => <input key={name} aria-label={name} />));
    await userEvent.type(field("Street"), "{Enter}");
    expect(field("City")).toHaveFocus();
  });

  test.each([
    ["with Shift", () => showForm([texts[0]]), "input", "{Shift>}{Enter}{/Shift}"],
    [
      "in a combobox with no role",
      () => inWidget(() => <input aria-label="City" aria-haspopup="listbox" />),
      "input",
      "{Enter}",
    ],
    [
      "on the calendar button",
      () => showForm([customQuestion("date", { required: false })], { widgets: [dateWidget] }),
      ".sbk-icon-button",
      "{Enter}",
    ],
    [
      "with Ctrl on Decline",
      () => showForm([texts[0]]),
      "[data-sbk-focus=opener]",
      "{Control>}{Enter}{/Control}",
    ],
  ])("%s sends nothing", async (_, show, selector, keys) => {
    vi.useFakeTimers({ shouldAdvanceTime: true });
    const { onRespond } = show();
    document.querySelector(selector).focus();
    await userEvent.keyboard(keys);
    await advanceTimers(1000);
    expect(onRespond).not.toHaveBeenCalled();
  });
});
