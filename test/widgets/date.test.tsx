import { fireEvent, screen } from "@testing-library/react";
import { customQuestion } from "subako-kit/mock";
import { dateWidget } from "subako-kit/widgets";
import { describe, expect, test } from "vitest";
import { press } from "../support/actions.js";
import { button } from "../support/queries.js";
import { showForm } from "../support/render-card.js";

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
