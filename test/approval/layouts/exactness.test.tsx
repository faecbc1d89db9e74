import fc from "fast-check";
import { expect, test } from "vitest";
import { copyToClipboard, press, unfoldAll } from "../../support/actions.js";
import { showApproval } from "../../support/render-card.js";
import { readValue } from "./read-drawn.js";

// A value is generated as its text, together with the [path, value] of each of its leaves.
const leaf = (text, shown = text) => ({ text, leaves: [[[], shown]] });
const under = (step, { leaves }) => leaves.map(([path, shown]) => [[step, ...path], shown]);
const escaped = (value) =>
  `"${value
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("")}"`;

const stringOf = (value, escape = false) =>
  leaf(escape ? escaped(value) : JSON.stringify(value), `"${value}"`);
function arrayOf(items, gap = "") {
  const text = `[${gap}${items.map((item) => item.text).join(`${gap},`)}]`;
  return items.length
    ? { text, leaves: items.flatMap((item, at) => under(at, item)) }
    : leaf(text, "[]");
}
function objectOf(members, gap = "", escape = false) {
  const written = members.map(([key, { text }]) => `${stringOf(key, escape).text}${gap}:${text}`);
  const text = `{${gap}${written.join()}}`;
  return members.length
    ? { text, leaves: members.flatMap(([key, value]) => under(key, value)) }
    : leaf(text, "{}");
}

const textFrom = (characters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), maxLength, size: "max" });
const key = fc.oneof(fc.stringMatching(/^[a-c0-2]{0,2}$/), textFrom(Array.from('ab "\\.›返'), 5));
const word = fc.oneof(
  { weight: 5, arbitrary: fc.stringMatching(/^[a-c0-2]{0,3}$/) },
  {
    weight: 1,
    arbitrary: textFrom(Array.from('ab "\\/{}[],:\n\t返é😀דן'), 300).map((text) => `x${text}`),
  },
);
const scalar = fc.oneof(
  fc.tuple(word, fc.boolean()).map(([value, escape]) => stringOf(value, escape)),
  fc
    .stringMatching(/^(true|false|null|-?(0|[1-9]\d{0,24})(\.\d{1,4})?([eE][+-]?\d{1,3})?)$/)
    .map((text) => leaf(text)),
);
const gap = fc.constantFrom("", "", " ", "\r\n\t");

const line = fc.constantFrom(
  "a b\n",
  "a c\n",
  "a\tb \n",
  "\n",
  "end",
  "a b\r\n",
  `${"long ".repeat(40)}\n`,
);
/** Two lists, of which the second has some of the first's items changed or dropped. */
const edited = (item, maxLength) =>
  fc
    .array(fc.tuple(item, fc.option(fc.array(item, { maxLength: 2 }), { freq: 2 }), fc.nat(2)), {
      maxLength,
      size: "max",
    })
    .map((all) => [
      all.map(([old]) => old),
      all.flatMap(([old, others, odds]) => (odds ? [old] : (others ?? []))),
    ]);
const texts = edited(line, 25).map((sides) => sides.map((lines) => stringOf(lines.join(""))));

const { root } = fc.letrec((tie) => {
  const cell = fc.oneof({ weight: 30, arbitrary: scalar }, { weight: 1, arbitrary: tie("value") });
  const nested = fc.tuple(scalar, scalar).map(([x, y]) =>
    objectOf([
      ["x", x],
      ["y", y],
    ]),
  );
  // Some rows lack a key, have another, have theirs in another order, or repeat one.
  const record = fc
    .tuple(cell, cell, fc.oneof(nested, scalar), fc.nat(60), fc.boolean())
    .map(([a, b, c, odds, escape]) => {
      const members = [
        ["a", a],
        ["b", b],
        ["c", c],
      ];
      const ragged = [
        members.slice(1),
        [...members, ["d", a]],
        members.toReversed(),
        [...members, ["a", b]],
        [],
      ];
      return objectOf(ragged[odds] ?? members, "", escape && odds % 7 === 0);
    });
  const sheetRow = fc.array(cell, { minLength: 2, maxLength: 3 }).map((cells) => arrayOf(cells));
  const table = fc
    .oneof(
      ...[record, sheetRow, cell].map((row) =>
        fc.array(row, { minLength: 2, maxLength: 26, size: "max" }),
      ),
    )
    .map((items) => arrayOf(items));
  const records = fc
    .tuple(edited(fc.tuple(fc.stringMatching(/^[a-z]{2}$/), tie("value")), 5), texts)
    .map(([sides, bodies]) =>
      sides.map((members, at) => objectOf([...members, ["body", bodies[at]]])),
    );
  const pair = fc
    .tuple(
      fc.constantFrom(["old_string", "new_string"], ["oldText", "newText"], ["before", "after"]),
      fc.oneof(
        texts,
        records,
        // Two strings are compared as texts, so JSON inside them is not opened.
        fc
          .tuple(tie("value"), tie("value"))
          .filter((sides) => !sides.every(({ text }) => text[0] === '"')),
      ),
      fc.nat(8),
    )
    .map(([keys, sides, odds]) => {
      const members = keys.map((name, at) => [name, sides[at]]);
      return objectOf([members.toReversed(), [...members, members[0]]][odds] ?? members);
    });
  const object = (minLength) =>
    fc
      .tuple(fc.array(fc.tuple(key, tie("value")), { minLength, maxLength: 4 }), gap)
      .map(([members, space]) => objectOf(members, space));
  const array = fc
    .tuple(fc.array(tie("value"), { maxLength: 4 }), gap)
    .map(([items, space]) => arrayOf(items, space));
  const embedded = object(1).map((inside) => ({
    text: JSON.stringify(inside.text),
    leaves: under("(JSON)", inside),
  }));
  return {
    root: object(1),
    value: fc.oneof({ maxDepth: 2 }, scalar, object(0), array, table, pair, embedded),
  };
});

const LAYOUTS = {
  table: "th.sbk-index",
  missingCell: "td > .sbk-missing",
  oddRow: "tr[data-odd]",
  list: ".sbk-short-list",
  path: ".sbk-path > .sbk-faint",
  textDiff: ".sbk-legend ~ * ins",
  objectDiff: "td > .sbk-side > del",
  textDiffInTable: "td > .sbk-diff",
  json: ".sbk-embedded",
  repeatedKey: ".sbk-path > .sbk-mark",
  fold: "[data-unfolded]",
};

const sorted = (leaves) => leaves.map((each) => JSON.stringify(each)).toSorted();

test("in every layout, each value can be reached under its path, with its exact text", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(root, async ({ text, leaves }) => {
    const { unmount } = showApproval(text);
    try {
      unfoldAll();
      expect(sorted(readValue(document.querySelector(".sbk-arguments")))).toEqual(sorted(leaves));
      for (const [name, selector] of Object.entries(LAYOUTS)) {
        if (document.querySelector(selector)) seen.add(name);
      }
      expect(await copyToClipboard()).toBe(text);
    } finally {
      unmount();
    }
  });
  await fc.assert(property, { seed: 20_270_104, numRuns: 60 });
  expect(seen).toEqual(new Set(Object.keys(LAYOUTS)));
});

test("the JSON view has the call's own tokens, in order", () => {
  const tokensOf = (text) => text.match(/"(?:[^"\\]|\\.)*"|[^\s"]/g);
  const property = fc.property(
    root.filter(({ text }) => text.length < 3000),
    ({ text }) => {
      const { unmount } = showApproval(text);
      press("JSON");
      unfoldAll();
      const view = document.querySelector("pre").cloneNode(true);
      unmount();
      for (const fold of view.querySelectorAll(".sbk-fold")) fold.remove();
      expect(tokensOf(view.textContent)).toEqual(tokensOf(text));
    },
  );
  fc.assert(property, { seed: 20_270_104, numRuns: 25 });
});
