import { fireEvent, screen } from "@testing-library/react";
import { confirmQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { press } from "../support/actions.js";
import { showForm } from "../support/render-card.js";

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
