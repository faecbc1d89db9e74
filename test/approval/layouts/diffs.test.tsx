import { screen } from "@testing-library/react";
import { diffView } from "subako-kit";
import { describe, expect, test } from "vitest";
import { cards, rows, tableText } from "../../support/queries.js";
import { refundTool, showApproval } from "../../support/render-card.js";

const lines = (length, make = (at) => `limit${at} = ${at * 10};`) =>
  Array.from({ length }, (_, at) => `${make(at)}\n`).join("");
const textsOf = (selector) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent);
const sides = () => [textsOf("del"), textsOf("ins")];

describe("two texts", () => {
  test.each([
    ["old_string", "new_string"],
    ["oldText", "newText"],
    ["old_str", "new_str"],
  ])("under %s and %s are a diff, opened at its change", (before, after) => {
    showApproval({ [before]: lines(32), [after]: lines(32).replace("150", "1500") });
    expect(cards()[0]).toHaveTextContent(`- ${before} + ${after}`);
    expect(sides()).toEqual([["limit15 = 150;\n"], ["limit15 = 1500;\n"]]);
    expect(textsOf(".sbk-change")).toEqual(["150", "1500"]);
    expect(textsOf(".sbk-fold-text")).toEqual([
      "14 unchanged lines not shown",
      "15 unchanged lines not shown",
    ]);
  });

  test("one long line is opened at the word that changed", () => {
    const text = "word ".repeat(4000);
    showApproval({ old_string: `${text}5 days ${text}`, new_string: `${text}50 days ${text}` });
    expect(textsOf(".sbk-change")).toEqual(["5", "50"]);
  });

  test("a fold says when it hides changes", () => {
    const after = lines(400, (at) => `limit${at} = ${at % 10 ? at * 10 : 1};`);
    showApproval({ old_string: lines(400), new_string: after });
    const hidden = 80 - sides().flat().length;
    expect(screen.getByText(new RegExp(`lines not shown, ${hidden} changed$`))).toBeVisible();
  });

  test.each([
    ["a\tb", "a b", ["tab", "space"]],
    ["a b", "a b ", ["space"]],
    ["a b", "a b\n", ["newline"]],
    ["a b\r\n", "a b\n", ["crlf", "newline"]],
  ])("the change from %j to %j has a sign", (oldText, newText, signs) => {
    showApproval({ oldText, newText });
    expect(
      [...document.querySelectorAll("[data-blank]")].map(({ dataset }) => dataset.blank),
    ).toEqual(signs);
  });

  test("that are the same say so", () => {
    showApproval({ oldText: "same", newText: "same" });
    expect(screen.getByText("The two are the same.")).toBeVisible();
    expect(sides()).toEqual([[], []]);
  });

  test("with too many edits are both plain", () => {
    showApproval({ old_string: lines(2000), new_string: lines(2000, (at) => `other ${at}`) });
    expect(rows().map(([key]) => key)).toEqual(["old_string", "new_string"]);
  });

  test("under any keys are a diff with diffView", () => {
    const fields = { body: { view: diffView({ from: "current" }) } };
    showApproval({ body: "50 days", current: "5 days" }, { tools: refundTool({ fields }) });
    expect(sides()).toEqual([["5 days"], ["50 days"]]);
  });
});

test("two objects are a table of what changed", () => {
  showApproval(
    '{"before":{"name":"A","limit":500,"home":{"zip":1,"city":"X"}},"after":{"name":"A","limit":500.0,"home":{"zip":1,"city":"Y"},"vip":null}}',
  );
  expect(tableText()).toEqual([
    ["", "before", "after"],
    ["name", '"A"', '"A"'],
    ["limit", "-500", "+500.0"],
    ["home › zip", "1", "1"],
    ["home › city", '-"X"', '+"Y"'],
    ["vip", "missing", "+null"],
  ]);
});

test.each([
  '{"before":"2030-01-01","after":"2029-01-01"}',
  '{"old_string":"5","new_string":5}',
  '{"old_string":"a","new_string":"b","new_string":"c"}',
])("%s is not a diff", (text) => {
  showApproval(text);
  expect(rows().length).toBeGreaterThan(1);
  expect(sides()).toEqual([[], []]);
});
