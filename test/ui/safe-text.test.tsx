import { render, screen } from "@testing-library/react";
import { ApprovalCard, SafeText } from "subako-kit";
import { approvalRequested, selectQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { pick, press } from "../support/actions.js";
import { cards, rows } from "../support/queries.js";
import { showApproval, showForm } from "../support/render-card.js";

const warning = () => screen.queryByText(/normally invisible/);

describe("invisible characters", () => {
  test.each([
    ["report\u202Efdp.exe", "reportU+202Efdp.exe"],
    ["bill\u200B@example.com", "billU+200B@example.com"],
    ["a\u0000\u001Bb\rc", "aU+0000U+001BbU+000Dc"],
    ["a\u00ADb\u3164c\uFEFF", "aU+00ADbU+3164cU+FEFF"],
    ["hi\u{E0041}\u{E0041}", "hiU+E0041 ×2"],
    ["pay\u200Dpal 1\uFE0F", "payU+200Dpal 1U+FE0F"],
    ["😀\uFE0F\uFE0F\u{E0101}", "😀\uFE0FU+FE0FU+E0101"],
    ["🏴\u{E0068}\u{E007F}", "🏴U+E0068U+E007F"],
    ["\uD800 \u2028", "U+D800 U+2028"],
  ])("%j is marked, raw or escaped, with a warning", (value, shown) => {
    const escaped = value
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
    for (const token of [JSON.stringify(value), `"${escaped.join("")}"`]) {
      const { unmount } = showApproval(`{${token}:${token}}`);
      expect(rows()).toEqual([[`"${shown}"`, `"${shown}"`]]);
      expect(warning()).toBeVisible();
      unmount();
    }
  });

  test("each one is marked, in plain text and after a foreign letter alike", () => {
    const invisible = Array.from({ length: 0x10000 }, (_, code) =>
      String.fromCharCode(code),
    ).filter(
      (unit) => /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(unit) && !/[\t\n]/.test(unit),
    );
    const texts = invisible.flatMap((unit) => [`aあ${unit}`, `é${unit}`]);
    const { container } = render(texts.map((text) => <SafeText key={text}>{text}</SafeText>));
    expect(container.querySelectorAll(".sbk-mark")).toHaveLength(texts.length);
  });

  test("one in the tool's name is marked, with a warning", () => {
    render(<ApprovalCard event={approvalRequested({ tool: "read\u2060_file" })} />);
    expect(cards()[0]).toHaveTextContent("readU+2060_file");
    expect(warning()).toBeVisible();
  });

  test("the warning shows though the place is folded", () => {
    showApproval({ list: Array(300).fill(1), to: "a\u200B" });
    expect(screen.queryByText("U+200B")).toBeNull();
    expect(warning()).toBeVisible();
  });

  test("a prompt and a label are marked, and the label is sent unchanged", async () => {
    const { sent } = showForm([
      selectQuestion({ prompt: "Which\u202E?", options: ["A\u200B", "A"] }),
    ]);
    expect(screen.getByText("U+202E")).toBeVisible();
    pick(/U\+200B/);
    press("Submit");
    expect(await sent()).toEqual([["day", ["A\u200B"]]]);
  });

  test.each([
    "👨‍👩‍👧‍👦 👩🏽‍💻 ❤️‍🔥 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿",
    "山田　太郎",
    "葛\u{E0100}飾区",
    "می\u200Cخواهم سفارش را لغو کنم.\u200F",
    "مرحبا، رقم الطلب ١٢٣",
    "क्\u200Dष",
    "one\r\n\ttwo",
  ])("%j reads normally, with no warning", (value) => {
    showApproval({ value });
    expect(rows()[0][1]).toContain(value);
    expect(warning()).toBeNull();
  });
});
