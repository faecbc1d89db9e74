import { fireEvent, screen } from "@testing-library/react";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copyToClipboard, press } from "../support/actions.js";
import { rows } from "../support/queries.js";
import { showApproval } from "../support/render-card.js";

function unfoldAll() {
  for (let more; (more = screen.queryByText("Show more"));) fireEvent.click(more);
}

describe("folds", () => {
  test("say how many values they hide, and open to the last", () => {
    const keys = Object.fromEntries(Array.from({ length: 199 }, (_, at) => [`k${at}`, at]));
    showApproval({ ...keys, bcc: "eve@example.com" });
    expect(screen.getByText(/^190 more values, [\d,]+ characters not shown$/)).toBeVisible();
    press("Show more");
    expect(rows().at(-1)).toEqual(["bcc", '"eve@example.com"']);
    expect(screen.queryByText(/not shown/)).toBeNull();
  });

  test.each([
    ["a 50 KB string", "word ".repeat(10_000) + "END"],
    ["text after blank lines", `Thanks.${"\n".repeat(100)}END`],
    ["text after spaces", `Thanks.${" ".repeat(6000)}END`],
  ])("%s is visibly cut, and all of it can be reached", (_, body) => {
    showApproval({ body });
    expect(rows()[0][1]).toMatch(/…$/);
    expect(screen.getByText(/characters not shown/)).toBeVisible();
    unfoldAll();
    expect(rows()[0][1]).toContain(body);
  });

  test("what is drawn stays bounded, and both ends can be reached", () => {
    showApproval({ list: Array.from({ length: 50_000 }, (_, at) => at) });
    for (let presses = 0; presses < 7; presses++) fireEvent.click(screen.getByText("Show more"));
    expect(rows()).toHaveLength(640);
    expect(rows().at(-1)).toEqual(["1408", "1408"]);
    expect(screen.getAllByText(/not shown/)).toHaveLength(2);

    fireEvent.click(screen.getByText("Skip to the end"));
    expect(rows().at(-1)).toEqual(["49999", "49999"]);
    press("Show earlier");
    expect(rows()[0]).toEqual(["49790", "49790"]);
  });

  test.each([
    ["escaped emoji", "\\ud83d\\ude00", "😀"],
    ["raw emoji", "😀a", "😀a"],
    ["backslashes", "\\\\", "\\"],
    ["backslashes before an n", "\\\\n\\u00e9", "\\né"],
  ])("a long run of %s reads the same from its end", (_, written, shown) => {
    for (const tail of ["", "x", "xyz"]) {
      const { unmount } = showApproval(`{"a":"${written.repeat(150_000)}${tail}"}`);
      fireEvent.click(screen.getByText("Skip to the end"));
      press("Show earlier");
      const text = rows()[0][1].slice(1, -1);
      unmount();
      expect(text.length).toBeGreaterThan(200 * 80);
      expect(text.isWellFormed() && (shown.repeat(150_000) + tail).endsWith(text)).toBe(true);
    }
  });

  test("for any JSON, the unfolded viewer has every key and value in order, and Copy the same text", async () => {
    const words = fc.oneof(
      fc.stringMatching(/^[a-c0-2]{0,2}$/),
      fc.string({
        unit: fc.constantFrom(...Array.from('ab "\\/{}[],:\n\t返é😀')),
        maxLength: 200,
        size: "max",
      }),
    );
    // A value is generated as its text together with the rows that it must give.
    const string = fc.tuple(words, fc.boolean()).map(([value, escape]) => {
      const units = value
        .split("")
        .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
      return {
        text: escape ? `"${units.join("")}"` : JSON.stringify(value),
        shown: value,
        below: [],
      };
    });
    const literal = fc
      .stringMatching(/^(true|false|null|-?(0|[1-9]\d{0,24})(\.\d{1,4})?([eE][+-]?\d{1,3})?)$/)
      .map((text) => ({ text, shown: text, below: [] }));
    const gap = fc.constantFrom("", " ", "\n\t", "\r\n  ");
    const container = (brackets, noun, entries) =>
      fc.tuple(fc.array(entries, { maxLength: 7 }), gap).map(([members, space]) => ({
        text:
          brackets[0] +
          space +
          members
            .map(([key, { text }]) => (key ? `${key.text}${space}:` : "") + text)
            .join(`${space},`) +
          brackets[1],
        shown:
          members.length === 0
            ? brackets
            : `${members.length} ${noun}${members.length > 1 ? "s" : ""}`,
        below: members.flatMap(([key, value], at) => [
          [key?.shown ?? String(at), value.shown],
          ...value.below,
        ]),
      }));
    const { object } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 3 }, string, literal, tie("object"), tie("array")),
      object: container("{}", "field", fc.tuple(string, tie("value"))),
      array: container("[]", "item", fc.tuple(fc.constant(undefined), tie("value"))),
    }));

    let folded = 0;
    const property = fc.asyncProperty(object, async ({ text, below }) => {
      const { unmount } = showApproval(text);
      try {
        if (screen.queryByText("Show more")) folded++;
        unfoldAll();
        const cells = [...document.querySelectorAll("li")].map((row) =>
          [...row.children].map(
            (cell) => (cell.querySelector("bdi") ?? cell.lastChild).textContent,
          ),
        );
        expect(cells).toEqual(below);
        expect(await copyToClipboard()).toBe(text);
      } finally {
        unmount();
      }
    });
    await fc.assert(property, { seed: 20_270_102, numRuns: 120 });
    expect(folded).toBeGreaterThan(10);
  });
});
