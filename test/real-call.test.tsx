import { fireEvent, render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import fc from "fast-check";
import { ApprovalCard, PendingRequests, RequestCard, SafeText } from "subako-kit";
import {
  approvalRequested,
  approvalResolved,
  inputRequested,
  selectQuestion,
  toolResult,
} from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import {
  button,
  cards,
  expectErrorLogs,
  pick,
  press,
  rows,
  showApproval,
  showForm,
  untilStatuses,
  world,
} from "./support/kit.js";

const EXACT = '{"b":9007199254740993,"10":640.50,"2":1e400}';
const refundTool = (fields) => [{ server: "fn:billing", tool: "issue_refund", ...fields }];
const warning = () => screen.queryByText(/normally invisible/);
const jsonView = () => document.querySelector("pre").textContent;

function unfoldAll() {
  for (let more; (more = screen.queryByText("Show more"));) fireEvent.click(more);
}

async function copied() {
  userEvent.setup();
  fireEvent.click(screen.getByText("Copy"));
  await screen.findByText("Copied");
  return navigator.clipboard.readText();
}

describe("numbers and order", () => {
  test.each(["page", "stream"])("are as the wire had them, by %s", async (route) => {
    const { session, show } = world();
    const summary = vi.fn();
    if (route === "page") session.requestApproval({ arguments: EXACT });
    show(<PendingRequests sessionId={session.id} />, { tools: refundTool({ summary }) });
    await waitFor(() => expect(session.openStreams).toBe(1));
    if (route === "stream") session.requestApproval({ arguments: EXACT });
    await untilStatuses("pending");

    expect(rows()).toEqual([
      ["b", "9007199254740993"],
      ["10", "640.50"],
      ["2", "1e400"],
    ]);
    expect(await copied()).toBe(EXACT);
    expect(summary).toHaveBeenLastCalledWith({ b: "9007199254740993", 10: 640.5, 2: "1e400" });
  });

  test("an event that the app has parsed says what may be rounded, and gets no summary", () => {
    const event = {
      ...approvalRequested(),
      arguments: JSON.parse(EXACT),
      arguments_text: undefined,
    };
    render(<ApprovalCard event={event} tools={refundTool({ summary: ({ b }) => `Order ${b}` })} />);
    expect(rows()).toEqual([
      ["2", "1e999may be rounded"],
      ["10", "640.5"],
      ["b", "9007199254740992may be rounded"],
    ]);
    expect(screen.queryByText(/^Order/)).toBeNull();
    press("JSON");
    expect(screen.getByText(/not the original text/)).toBeVisible();
  });

  test("a card in a session shows the log's text, though the app's event has lost it", async () => {
    const { session, show } = world();
    const { event } = session.requestApproval({ arguments: EXACT });
    show(<ApprovalCard sessionId={session.id} event={{ ...event, arguments_text: undefined }} />);
    await untilStatuses("pending");
    expect(rows()[0]).toEqual(["b", "9007199254740993"]);
  });
});

describe("values", () => {
  test("look-alikes can be told apart", () => {
    showApproval(
      '{"a":5,"b":"5","c":null,"d":"null","e":"","f":[],"g":{},"h":"[]","__proto__":true,"":1,"a ":2,"\\u0061":3}',
    );
    expect(rows()).toEqual([
      ["a", "5"],
      ["b", '"5"'],
      ["c", "null"],
      ["d", '"null"'],
      ["e", '""'],
      ["f", "[]"],
      ["g", "{}"],
      ["h", '"[]"'],
      ["__proto__", "true"],
      ['""', "1"],
      ['"a "', "2"],
      ["arepeated", "3"],
    ]);
    expect(screen.getByText(/appears more than once/)).toBeVisible();
  });

  test("a key is marked as repeated only in its own object, however it is spelled", () => {
    const spelled = fc.constantFrom(
      "a",
      "\\u0061",
      "b",
      "",
      "/",
      "\\/",
      "\\\\",
      '\\"',
      "ab",
      "😀",
      "\\ud83d\\ude00",
    );
    const objects = fc.array(fc.array(spelled, { maxLength: 6 }), { maxLength: 6 });
    const property = fc.property(objects, (all) => {
      const texts = all.map((keys) => `{${keys.map((key) => `"${key}":1`).join()}}`);
      const { unmount } = showApproval(`{"a":[${texts.join()}]}`);
      const marked = rows().map(([key]) => key.endsWith("repeated"));
      unmount();
      const repeats = all.flatMap((keys) => {
        const names = keys.map((key) => JSON.parse(`"${key}"`));
        return [false, ...names.map((name, at) => names.indexOf(name) < at)];
      });
      expect(marked).toEqual([false, ...repeats]);
    });
    fc.assert(property, { seed: 20_270_102, numRuns: 60 });
  });

  test.each([
    ["k0", true],
    ["k", false],
  ])("after 100,000 other keys, whether %s is a repeat is %s", (last, isRepeat) => {
    const members = Array.from({ length: 100_000 }, (_, at) => `"k${at}":1`);
    showApproval(`{${members.join()},"${last}":2}`);
    expect(screen.queryByText(/appears more than once/) !== null).toBe(isRepeat);
  });

  test("no arguments are said to be none", () => {
    showApproval({});
    expect(screen.getByText("No arguments")).toBeVisible();
  });

  test("escapes are read, lines and spaces are kept, and the JSON view has the exact text", () => {
    const body = Array.from({ length: 30 }, (_, line) => `Line ${line}`).join("\n");
    const text = `{"subject": "\\u8fd4\\u91d1", "body": ${JSON.stringify(body)}, "run": "ls  -l &&\\n  cd /"}`;
    showApproval(text);
    expect(rows()).toEqual([
      ["subject", '"返金"'],
      ["body", body],
      ["run", "ls  -l &&\n  cd /"],
    ]);
    press("JSON");
    expect(jsonView()).toBe(text);
  });

  test("markup and URLs stay text, everywhere", () => {
    const text = '<img src="x"> **b** [a](http://127.0.0.1/) http://127.0.0.1/';
    const call = approvalRequested({ tool: text, server: text, arguments: { [text]: text } });
    const form = inputRequested({
      questions: [
        selectQuestion({
          prompt: text,
          header: text,
          options: [{ label: text, description: text }],
        }),
      ],
    });
    render(
      <>
        <RequestCard event={call} />
        <RequestCard event={form} />
        <RequestCard
          event={call}
          settledBy={approvalResolved({ decision: "deny", deny_message: text })}
        />
      </>,
    );
    expect(screen.getAllByText(text)).toHaveLength(10);
    expect(document.querySelector("img, a, b")).toBeNull();
  });
});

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
        expect(await copied()).toBe(text);
      } finally {
        unmount();
      }
    });
    await fc.assert(property, { seed: 20_270_102, numRuns: 120 });
    expect(folded).toBeGreaterThan(10);
  });
});

describe("limits", () => {
  const nested = (levels) => `{"a":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
  const sized = (bytes) => `{"a":"${"x".repeat(bytes - 8)}"}`;

  test.each([
    ["16 MB", () => sized(2 ** 24 + 1), /over 16 MB/],
    ["16 MB of Japanese", () => `{"a":"${"返".repeat(5_600_000)}"}`, /over 16 MB/],
    ["200 levels", () => nested(201), /over 200 levels/],
    ["100,000 levels", () => nested(100_000), /over 200 levels/],
  ])("past %s the card says why, Allow is off and Deny works", (_, text, why) => {
    const { onDecide } = showApproval(text());
    expect(screen.getByText(why)).toBeVisible();
    expect(button("Allow")).toHaveAttribute("aria-disabled", "true");
    press("Allow");
    press("Deny");
    press("Deny request");
    expect(onDecide.mock.calls.map(([decision]) => decision)).toEqual([{ decision: "deny" }]);
  });

  test.each([() => sized(2 ** 24), () => nested(200)])(
    "at the limit it can be allowed (%#)",
    (text) => {
      const { onDecide } = showApproval(text());
      press("Allow");
      expect(onDecide).toHaveBeenCalledOnce();
    },
  );

  test.each([
    null,
    { type: "approval_requested", call_id: "c", tool: 7 },
    { ...approvalRequested(), arguments_text: '{"cut":' },
    { ...approvalRequested(), arguments_text: undefined, arguments: { big: 1n } },
  ])("a malformed event gets a card that says so, and cannot be allowed (%#)", (event) => {
    const onDecide = vi.fn();
    render(<RequestCard event={event} onDecide={onDecide} />);
    expect(screen.getByText(/cannot be read/)).toBeVisible();
    press("Allow");
    expect(onDecide).not.toHaveBeenCalled();
  });
});

describe("tools", () => {
  test("a title and a summary go above the real call", () => {
    showApproval(
      { id: 7 },
      {
        tools: refundTool({
          title: "Refund",
          summary: ({ id }) => `Order ${id}\u200B`,
          danger: true,
        }),
      },
    );
    expect(cards()[0]).toHaveTextContent(
      /High riskRefundissue_refund fn:billingOrder 7U\+200BArguments.*id 7/,
    );
    expect(button("Allow")).toHaveAttribute("data-variant", "danger");
  });

  test("a tool of the same name on another server gets none of it", () => {
    showApproval({}, { tools: refundTool({ server: "mcp:other", title: "Refund" }) });
    expect(screen.queryByText("Refund")).toBeNull();
  });

  const Broken = () => {
    throw new Error("broken");
  };
  test.each([Broken, () => <Broken />, (args) => args])(
    "a summary that throws is dropped (%#)",
    (summary) => {
      expectErrorLogs();
      const { onDecide } = showApproval({ id: 7 }, { tools: refundTool({ summary }) });
      expect(rows()).toEqual([["id", "7"]]);
      press("Allow");
      expect(onDecide).toHaveBeenCalledOnce();
    },
  );
});

describe("receipts", () => {
  const failure = toolResult({ is_error: true, text: "Already refunded." });

  test("an allowed call that failed says so, and opens to the call, the result and the time", async () => {
    const settledBy = approvalResolved({ created_at: "2020-03-04T12:00:00Z" });
    showApproval({ id: 7 }, { settledBy, result: failure });
    expect(cards()[0]).toHaveTextContent(/Allowed issue_refund.*The call failed/);
    await userEvent.click(screen.getByText("Allowed"));
    expect(await screen.findByText("Already refunded.")).toBeVisible();
    expect(rows()).toEqual([["id", "7"]]);
    expect(screen.getByText("Ended").nextSibling).toHaveTextContent(/Mar \d, 2020/);
  });

  test("an allowed call with no result claims none", async () => {
    showApproval({}, { settledBy: approvalResolved() });
    await userEvent.click(screen.getByText("Allowed"));
    expect(await screen.findByText("No result yet")).toBeVisible();
  });

  test("a denial stays a denial, whatever result follows", () => {
    showApproval(
      {},
      { settledBy: approvalResolved({ decision: "deny", deny_message: "No." }), result: failure },
    );
    expect(cards()[0].textContent).toBe("Denied issue_refundNo.");
  });
});
