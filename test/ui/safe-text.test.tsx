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
    showApproval({ body: `${"word ".repeat(3000)}a\u200B` });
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

describe("disguises", () => {
  const marks = () => [...document.querySelectorAll(".sbk-mark")].map((mark) => mark.textContent);
  const lookAlikeWarning = () => screen.queryByText(/look-alike letters/);

  test.each(["\u00A0", "\u2006", "\u2009", "\u202F", "\u3000"])(
    "the odd space %j is visible, with no warning",
    (space) => {
      showApproval({ command: `echo hi${space}# ; rm -rf ~` });
      expect(document.querySelector(".sbk-space").textContent).toBe(space);
      expect(warning()).toBeNull();
    },
  );

  test("a pile of marks is spelled out, and the marks that languages use are not", () => {
    showApproval({ a: `e${"\u0301".repeat(16)}`, b: "Vie\u0323\u0302t בְּרֵאשִׁ֖ית བསྒྲུབས" });
    expect(marks()).toEqual(["U+0301 ×16"]);
  });

  test.each([
    ["read_file\n", '"read_fileU+000A"'],
    ["read_file ", '"read_file "'],
    ["", '""'],
  ])("the tool name %j shows exactly", (tool, shown) => {
    render(<ApprovalCard event={approvalRequested({ tool })} />);
    expect(document.querySelector(".sbk-tool").textContent).toBe(shown);
  });

  test.each([
    ["p\u0430ypal.com", ["\u0430 U+0430"]],
    ["g\u03BFogle", ["\u03BF U+03BF"]],
    ["прив\u0065т", ["e U+0065"]],
    ["admin1\u0435", ["\u0435 U+0435"]],
  ])("the look-alike in %s is marked, with a warning", (value, expected) => {
    showApproval({ value });
    expect(marks()).toEqual(expected);
    expect(lookAlikeWarning()).toBeVisible();
  });

  test.each([
    "Отправь PDF на e-mail, IT-отдел",
    "Στείλε το PDF",
    "PDFを送る",
    "5µm 5μm 10kΩ Δx 3μA",
  ])("%s is not marked", (value) => {
    showApproval({ value });
    expect([marks(), lookAlikeWarning()]).toEqual([[], null]);
  });
});

describe("long text in a form", () => {
  test.each([
    ["1 MB", "word ".repeat(200_000)],
    ["50,000 invisible characters", "a\u200B".repeat(50_000)],
  ])("a prompt of %s folds, and says how much it hides", (_, prompt) => {
    showForm([
      selectQuestion({ prompt, header: prompt, options: [{ label: "A", description: prompt }] }),
    ]);
    expect(screen.getAllByText(/^[\d,]+ characters not shown$/)).toHaveLength(3);
    expect(cards()[0].textContent.length).toBeLessThan(2500);
  });

  test("what a label says after 300 line breaks is in view, and the label is sent whole", async () => {
    const label = `Deploy everywhere${"\n".repeat(300)}except prod`;
    const { sent } = showForm([selectQuestion({ options: [label] })]);
    expect(screen.getByText("except prod")).toBeVisible();
    press("Show more");
    expect(screen.getByRole("radio")).not.toBeChecked();
    pick(/except prod/);
    press("Submit");
    expect(await sent()).toEqual([["day", [label]]]);
  });
});
