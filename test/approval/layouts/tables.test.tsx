import { screen } from "@testing-library/react";
import { describe, expect, test } from "vitest";
import { press } from "../../support/actions.js";
import { rows, tableText } from "../../support/queries.js";
import { showApproval } from "../../support/render-card.js";

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const oddRows = () =>
  [...document.querySelectorAll("tr[data-odd] > th")].map((index) => Number(index.textContent));
const notes = () =>
  [...document.querySelectorAll(".sbk-column-note")].map((note) => note.textContent);

describe("shapes", () => {
  test("records are a table that loses no key, and tells missing from null", () => {
    showApproval({
      people: [
        { name: "A", phone: null },
        { name: "B" },
        { name: "C", phone: "missing", home: { city: "X" } },
      ],
    });
    expect(tableText()).toEqual([
      ["", "name", "phone", "home › city"],
      ["0", '"A"', "null", "missing"],
      ["1", '"B"', "missing", "missing"],
      ["2", '"C"', '"missing"', '"X"'],
    ]);
  });

  test("equal arrays are a table, and a short array is one line", () => {
    showApproval('{"tags":["a","b, c",1.50],"cells":[["Payee","Amount"],["Caterer",120.50]]}');
    expect(rows()[0]).toEqual(["tags", '["a", "b, c", 1.50]']);
    expect(tableText().slice(1)).toEqual([
      ["0", '"Payee"', '"Amount"'],
      ["1", '"Caterer"', "120.50"],
    ]);
  });

  test("a chain of only children is one path", () => {
    showApproval({ heading: { runs: [{ text: "Next steps" }] } });
    expect(rows()).toEqual([["heading › runs › 0 › text", '"Next steps"']]);
  });

  test("JSON inside a string is opened, marked as a string, and can be read as its text", () => {
    const body = '{"id": 9007199254740993, "to": "a\\u200b"}';
    showApproval({ body });
    expect(screen.getByText("a string of JSON")).toBeVisible();
    expect(rows().slice(1)).toEqual([
      ["id", "9007199254740993"],
      ["to", '"aU+200B"'],
    ]);
    expect(screen.getByText(/normally invisible/)).toBeVisible();
    press("Show as text");
    expect(screen.getByText(body)).toBeVisible();
  });
});

describe("a folded table", () => {
  const record = (at) => ({
    id: 9000 + at,
    email: `user${at}@example.com`,
    credit: 10,
    total: 20 + (at % 31),
  });
  const showWith = (changes) =>
    showApproval({
      records: times(200, (at) => ({ ...record(at), ...changes[at] })),
      dry_run: false,
    });

  test("says what it hides and what each column holds, and has no odd row if none is", () => {
    showWith({});
    expect(screen.getByText("197 rows not shown")).toBeVisible();
    expect(notes()).toEqual([
      "id: from 9000 to 9199",
      "email: 200 different values",
      "credit: 10 in 200 rows",
      "total: from 20 to 50",
    ]);
    expect(oddRows()).toEqual([]);
  });

  test.each([
    ["value", { credit: 9000 }],
    ["type", { id: "9137" }],
    ["key", { admin: true }],
    ["gap", { email: undefined }],
    ["size", { total: 4200 }],
    ["host", { email: "user137@example.net" }],
  ])("shows the row with a rare %s", (_, change) => {
    showWith({ 137: change });
    expect(oddRows()).toEqual([137]);
    expect(screen.getByRole("img", { name: "Unlike the other rows" })).toBeVisible();
  });

  test("shows both rows that have what no other two share", () => {
    showWith({ 137: { email: "user50@example.com" } });
    expect(oddRows()).toEqual([50, 137]);
  });

  test("shows five odd rows, the rarest first, and counts the others", () => {
    showWith({
      ...Object.fromEntries(times(7, (at) => [20 + at * 10, { credit: 11 }])),
      190: { credit: 9000 },
    });
    expect(oddRows()).toEqual([20, 30, 40, 50, 190]);
    expect(screen.getByText("3 more unusual rows not shown")).toBeVisible();
  });

  test("gives the exact range of ids that JavaScript would round", () => {
    const ids = times(30, (at) => 9_007_199_254_740_992_000n + BigInt((at + 7) % 30));
    showApproval(`{"ids":[${ids.join()}]}`);
    expect(notes()).toEqual(["from 9007199254740992000 to 9007199254740992029"]);
  });
});
