import { fireEvent, waitFor } from "@testing-library/react";
import fc from "fast-check";
import { en } from "subako-kit";
import { customQuestion } from "subako-kit/mock";
import { dateWidget } from "subako-kit/widgets";
import { describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { button, field } from "../support/queries.js";
import { showForm } from "../support/render-card.js";

function showDate({ lang = "en", browser = lang, props = {} } = {}) {
  vi.spyOn(navigator, "language", "get").mockReturnValue(browser);
  return showForm([customQuestion("date", { props })], {
    widgets: [dateWidget],
    locale: { ...en, lang },
  });
}

function typeDate(typed, options) {
  const view = showDate(options);
  fill("Your choice", typed);
  press("Submit");
  return view;
}

describe("dateWidget", () => {
  test.each([
    "1/15/2030",
    "15/01/2030",
    "2030-01-15",
    "2030/1/15",
    "２０３０／１／１５",
    "15.1.2030",
    "Jan 15, 2030",
    "2030年1月15日",
    " tuesday, 15th of JANUARY 2030 ",
    "20300115",
    "２０３０ー０１ー１５",
    "01152030",
    "15jan2030",
  ])("reads %j as 15 January, and says so", async (typed) => {
    const { sent } = typeDate(typed);
    expect(field("Your choice")).toHaveAccessibleDescription("Tuesday, January 15, 2030");
    expect(await sent()).toEqual([["date", "2030-01-15"]]);
  });

  test.each([
    ["3/1/2030", { lang: "en" }, "2030-03-01"],
    ["3/1/2030", { lang: "en-GB", browser: "fr" }, "2030-01-03"],
    ["2030-03-01", { lang: "de" }, "2030-03-01"],
    ["1er fevrier 2030", { lang: "fr" }, "2030-02-01"],
    ["mar, 15 ene 2030", { lang: "es" }, "2030-01-15"],
    ["15 sept 2030", { lang: "en" }, "2030-09-15"],
  ])("reads %j (%j) as %s", async (typed, options, date) => {
    expect(await typeDate(typed, options).sent()).toEqual([["date", date]]);
  });

  const march = { props: { min: "2030-03-01", max: "2030-03-31" } };
  test.each([
    ["2030-02-28", march, "Choose March 1, 2030 or later."],
    ["2030-04-01", march, "Choose March 31, 2030 or earlier."],
    ["2030-02-28", { ...march, lang: "th" }, "2030 or later."],
    ["1/3/2573", { lang: "th" }, "Gregorian calendar"],
    ["0030-03-05", {}, "Enter a whole date."],
    ["1/15", {}, "Enter a whole date."],
    ["the day after Jan 15, 2030", {}, "only the day"],
    ["2030-01-15T23:00:00Z", {}, "only the day"],
    ["1/15/30", {}, "four digits"],
    ["2/30/2030", {}, "no such day"],
    ["Monday, Jan 15, 2030", {}, "another day of the week"],
    ["3/1/2030", { browser: "en-GB" }, "could mean March 1, 2030 or January 3, 2030"],
    ["3.1.2030", {}, "could mean"],
    ["3/1/2030", { lang: "ja" }, "could mean"],
  ])("keeps %j (%j), and says: %s", async (typed, options, message) => {
    const { onRespond } = typeDate(typed, options);
    await waitFor(() => expect(field("Your choice")).toBeInvalid());
    expect(field("Your choice")).toHaveAccessibleDescription(expect.stringContaining(message));
    expect(field("Your choice")).toHaveValue(typed);
    expect(onRespond).not.toHaveBeenCalled();
  });

  test("asks which of two dates is meant, and takes one press as the answer", async () => {
    const { sent } = showDate({ browser: "de" });
    fill("Your choice", "3/1/2030");
    press("January 3, 2030");
    expect(field("Your choice")).toHaveFocus();
    press("Submit");
    expect(await sent()).toEqual([["date", "2030-01-03"]]);
  });

  test("takes a day from the calendar", async () => {
    const { sent } = showDate({ lang: "th" });
    fireEvent.change(document.querySelector("[type=date]"), { target: { value: "2030-03-01" } });
    press("Submit");
    expect(await sent()).toEqual([["date", "2030-03-01"]]);
  });

  test("cannot be shown with bounds that nothing meets", () => {
    showDate({ props: { min: "2030-03-31", max: "2030-03-01" } });
    expect(button("Ask another way")).toBeVisible();
  });
});

const MUST_READ = "en en-GB ja de es es-MX fr fr-CA pt pt-PT zh zh-TW ko ar ar-EG".split(" ");
const OTHERS =
  "ar-SA he fa th hi bn ru uk pl cs hr hu fi sv nb da nl it el tr vi id ms lt lv kk ky my ne am ca".split(
    " ",
  );

test.each([...MUST_READ, ...OTHERS])(
  "a date as %s writes it is read as that date or refused, and never as another",
  (lang) => {
    showDate({ lang });
    const input = field("Your choice");
    const written = fc.record({
      day: fc
        .integer({ min: 0, max: 300 * 365 })
        .map((days) => new Date(Date.UTC(1900, 0, 1 + days))),
      calendar: fc.constantFrom("gregory", undefined),
    });
    const property = fc.property(written, ({ day, calendar }) => {
      for (const style of ["full", "long", "medium", "short", undefined]) {
        const format = new Intl.DateTimeFormat(lang, {
          dateStyle: style,
          calendar,
          timeZone: "UTC",
        });
        const text = format.format(day);
        fireEvent.change(input, { target: { value: text } });
        fireEvent.blur(input);
        const read = document.querySelector("[type=date]").value;
        const isRefused = document.querySelector("[data-state=problem]") !== null;

        const year = format.formatToParts(day).find(({ type }) => type === "year").value;
        const mustRead = MUST_READ.includes(lang) && year.length === 4;
        const outcomes = [day.toJSON().slice(0, 10), ...(mustRead ? [] : ["refused"])];
        expect(outcomes.map((outcome) => [text, outcome])).toContainEqual([
          text,
          read || (isRefused && "refused"),
        ]);
      }
    });
    fc.assert(property, { seed: 20_270_104, numRuns: 12 });
  },
);
