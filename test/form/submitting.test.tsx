import { fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { selectQuestion, textQuestion } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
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
      const { onRespond, sent } = showForm(optional);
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
