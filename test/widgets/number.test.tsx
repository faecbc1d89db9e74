import { screen, waitFor } from "@testing-library/react";
import { en } from "subako-kit";
import { customQuestion } from "subako-kit/mock";
import { numberWidget } from "subako-kit/widgets";
import { describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { field } from "../support/queries.js";
import { showForm } from "../support/render-card.js";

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
    ["12,5", {}, 12.5],
    ["0,125", {}, 0.125],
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

  test("shows its range beforehand, and reads back a number with a separator", () => {
    showForm([customQuestion("number", { props: { min: 1, max: 5000 } })], {
      widgets: [numberWidget],
    });
    expect(field("Your choice")).toHaveAccessibleDescription("From 1 to 5,000");
    fill("Your choice", "1,250");
    expect(field("Your choice")).toHaveAccessibleDescription("Read as 1250");
  });

  test.each([
    ["1250", 1250],
    ["1,25", 1.25],
  ])("one press on %s settles a French 1.250", async (choice, value) => {
    const { sent } = typeNumber("1.250", { lang: "fr" });
    await screen.findByText(/could mean/);
    press(choice);
    press("Submit");
    expect(await sent()).toEqual([["number", value]]);
  });

  test.each([
    ["1,234", { browser: "de" }, "This could mean 1234 or 1.2340."],
    ["1.250", { lang: "fr" }, "This could mean 1250 or 1,25."],
    ["1,2345", { lang: "ja" }, "This could mean 1.2345 or 12345."],
    ["1,200円", { lang: "ja" }, "without a unit"],
    ["$5", {}, "without a unit"],
    ["1,", {}, "Enter a number, such as 1,234.5."],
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
