import { render, screen, waitFor } from "@testing-library/react";
import fc from "fast-check";
import { ApprovalCard, PendingRequests, RequestCard } from "subako-kit";
import {
  approvalRequested,
  approvalResolved,
  inputRequested,
  selectQuestion,
} from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { copyToClipboard, press, unfoldAll } from "../support/actions.js";
import { rows, untilStatuses } from "../support/queries.js";
import { refundTool, showApproval } from "../support/render-card.js";
import { setup } from "../support/setup.js";

const EXACT = '{"b":9007199254740993,"10":640.50,"2":1e400}';

const jsonView = () => document.querySelector("pre").textContent;

describe("numbers and order", () => {
  test.each(["page", "stream"])("are as the wire had them, by %s", async (route) => {
    const { session, show } = setup();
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
    expect(await copyToClipboard()).toBe(EXACT);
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
    const { session, show } = setup();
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
      unfoldAll();
      const marked = screen
        .queryAllByText("repeated")
        .map((mark) => mark.parentElement.textContent);
      unmount();
      const repeats = all.flatMap((keys) => {
        const names = keys.map((key) => JSON.parse(`"${key}"`));
        return names.filter((name, at) => names.indexOf(name) < at);
      });
      expect(marked.map((key) => key.replace(/^"(.*)"repeated$|repeated$/, "$1"))).toEqual(repeats);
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

  test("escapes are read, lines and spaces are kept, and the JSON view has the same tokens", () => {
    const body = Array.from({ length: 30 }, (_, line) => `Line ${line}`).join("\n");
    const text = `{"subject": "\\u8fd4\\u91d1", "body": ${JSON.stringify(body)}, "run": "ls  -l &&\\n  cd /"}`;
    showApproval(text);
    expect(rows()).toEqual([
      ["subject", '"返金"'],
      ["body", body],
      ["run", "ls  -l &&\n  cd /"],
    ]);
    press("JSON");
    expect(jsonView()).toBe(
      `{\n  "subject": "\\u8fd4\\u91d1",\n  "body": ${JSON.stringify(body)},\n  "run": "ls  -l &&\\n  cd /"\n}`,
    );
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
