import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { press } from "../support/actions.js";
import { button } from "../support/queries.js";
import { showApproval } from "../support/render-card.js";

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const box = () => screen.getByRole("searchbox");
const status = () => screen.getByRole("status").textContent;
const marked = () => document.querySelector(".sbk-arguments mark")?.textContent;

function find(args, text) {
  showApproval(args);
  press("Find");
  fireEvent.change(box(), { target: { value: text } });
}

const filler = times(300, (at) => `line ${at}`).join("\n");
const manyKeys = (value) =>
  Object.fromEntries(times(99, (at) => [`k${at}`, at === 50 ? value : at]));

test.each([
  ["a list", { to: times(70, (at) => (at === 40 ? "needle" : `guest${at}`)) }, "to › 40"],
  [
    "a table",
    { rows: times(70, (id) => ({ id, note: id === 40 ? "a needle" : `n${id}` })) },
    "rows › 40 › note",
  ],
  ["a long text", { body: `${filler} needle ${filler}` }, "body"],
  ["many keys", { a: manyKeys({ b: { needle: 1 } }) }, "a › k50 › b › needle"],
  ["JSON in a string", { body: JSON.stringify(manyKeys("needle")) }, "body › k50"],
  ["a text diff", { old_str: `${filler}a`, new_str: `${filler}a${filler}needle` }, "new_str"],
  [
    "an object diff",
    { before: manyKeys("needle"), after: { ...manyKeys(1), k0: 1 } },
    "before › k50",
  ],
  [
    "a value that is folded whole",
    Object.fromEntries(times(25, (at) => [`o${at}`, manyKeys(at === 9 ? "needle" : 0)])),
    "o9 › k50",
  ],
])("Find unfolds to a match in %s, and gives its path", (_, args, path) => {
  find(args, " NEEDLE ");
  expect(status()).toBe(`1 of 1 ${path}`);
  expect(marked()).toBe("needle");
});

test("Enter steps through the matches, round both ends, and Escape closes only the search", () => {
  find({ to: times(70, (at) => `guest${at}@example.com`) }, "9@");
  expect(status()).toBe("1 of 7 to › 9");
  fireEvent.keyDown(box(), { key: "Enter" });
  expect(status()).toBe("2 of 7 to › 19");
  press("Previous match");
  fireEvent.keyDown(box(), { key: "Enter", shiftKey: true });
  expect(status()).toBe("7 of 7 to › 69");
  fireEvent.keyDown(box(), { key: "Escape" });
  expect(button("Find")).toHaveFocus();
  expect(marked()).toBeUndefined();
});

test.each([
  ["１２．５", "1 of 1 price"],
  ["(a+", "1 of 1 rule"],
  ["nothing", "No matches "],
  ["x", "1 of 10,000+ body"],
])("%j is searched for as it is meant", (text, expected) => {
  find({ price: 12.5, rule: "(a+)", body: "x".repeat(20_000) }, text);
  expect(status()).toBe(expected);
});
