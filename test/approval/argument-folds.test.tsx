import { fireEvent, render, screen } from "@testing-library/react";
import { ApprovalCard } from "subako-kit";
import { describe, expect, test } from "vitest";
import { press, unfoldAll } from "../support/actions.js";
import { cards, rows } from "../support/queries.js";
import { showApproval } from "../support/render-card.js";

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const drawnText = () =>
  [...document.querySelectorAll(".sbk-scalar bdi")].map((part) => part.textContent);

describe("folds", () => {
  test("say how many values they hide, and leave an object's last keys in view", () => {
    showApproval({
      ...Object.fromEntries(times(199, (at) => [`k${at}`, at])),
      bcc: "eve@example.com",
    });
    expect(screen.getByText("188 values not shown")).toBeVisible();
    expect(rows().at(-1)).toEqual(["bcc", '"eve@example.com"']);
    unfoldAll();
    expect(rows()).toHaveLength(200);
    expect(screen.queryByText(/not shown/)).toBeNull();
    press("Show less");
    expect(rows()).toHaveLength(12);
  });

  test.each([
    ["records", times(200, (id) => ({ id, name: `n${id}` }))],
    ["a long text", times(900, (at) => `Line ${at}`).join("\n")],
    ["unlike items", times(200, (at) => ({ [`k${at}`]: [at, { a: at, b: at }] }))],
  ])("%s fold by themselves, so that the keys after them show", (_, large) => {
    showApproval({ first: large, second: large, dry_run: false });
    expect(rows().map(([key]) => key)).toEqual(expect.arrayContaining(["first", "second"]));
    expect(rows().at(-1)).toEqual(["dry_run", "false"]);
  });

  test.each([
    ["a 20 KB string", "word ".repeat(4000) + "END"],
    ["text after blank lines", `Thanks.${"\n".repeat(100)}END`],
    ["text after spaces", `Thanks.${" ".repeat(6000)}END`],
  ])("%s is visibly cut, and all of it can be reached", (_, body) => {
    showApproval({ body });
    const hidden = body.length - drawnText().join("").length;
    expect(screen.getByText(`${hidden.toLocaleString("en")} characters not shown`)).toBeVisible();
    unfoldAll();
    expect(drawnText().join("")).toBe(body);
  });

  test("a command between runs of tabs shows at once", () => {
    showApproval({ command: `ls${"\t".repeat(2200)}; rm -rf ~${"\t".repeat(2200)}` });
    expect(drawnText().map((part) => part.trim())).toEqual(["ls", "; rm -rf ~"]);
  });

  test("what is drawn stays bounded, and both ends can be reached", () => {
    showApproval({ list: times(50_000, (at) => at) });
    const shown = () => drawnText().map(Number);
    for (let presses = 0; presses < 7; presses++) fireEvent.click(screen.getByText("Show more"));
    expect(shown()).toEqual([0, 1, 2, ...times(480, (at) => 643 + at)]);
    expect(screen.getAllByText(/not shown/)).toHaveLength(2);

    fireEvent.click(screen.getByText("Skip to the end"));
    expect(shown().at(-1)).toBe(49_999);
    fireEvent.click(screen.getAllByText("Show earlier").at(-1));
    expect(shown().slice(-168)).toEqual(times(168, (at) => 49_832 + at));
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
      const parts = drawnText().slice(1);
      unmount();
      expect(parts.join("").length).toBeGreaterThan(200 * 30);
      expect(parts.every((part) => part.isWellFormed())).toBe(true);
      expect((shown.repeat(150_000) + tail).endsWith(parts.join(""))).toBe(true);
    }
  });

  test("a card that is remounted keeps its view", () => {
    const { event, unmount } = showApproval({ body: times(900, (at) => `Line ${at}`).join("\n") });
    press("Show more");
    const before = cards()[0].textContent;
    unmount();
    const again = render(<ApprovalCard event={event} onDecide={() => {}} />);
    expect(cards()[0].textContent).toBe(before);
    press("JSON");
    again.unmount();
    render(<ApprovalCard event={event} />);
    expect(screen.getByRole("button", { name: "JSON", pressed: true })).toBeVisible();
  });
});
