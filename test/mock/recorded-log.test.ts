// @vitest-environment node
import { createMockSubako } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import recorded from "../fixtures/support-session.jsonl?raw";

const lines = recorded.trim().split("\n");

describe("a recorded log", () => {
  const pageOf = async (log) => {
    const mock = createMockSubako();
    const { id, token } = mock.createSession({ log });
    const url = `http://subako.invalid/v1/sessions/${id}/events?order=asc`;
    return (await mock.fetch(url, { headers: { Authorization: `Bearer ${token}` } })).text();
  };

  test.each([
    ["as it is", recorded],
    ["as an array", `[${lines.join(",\n")}]`],
    [
      "as a page reply, newest first",
      `{"items":[${lines.toReversed().join()}],"next_cursor":null}`,
    ],
    [
      "as two pages that overlap",
      [lines.slice(8), lines.slice(0, 10)].map((page) => `{"items":[${page.join()}]}`).join("\n"),
    ],
    ["with a BOM, CRLF and blank lines", `\uFEFF${recorded.replaceAll("\n", "\r\n \r\n")}`],
  ])("is served byte for byte, %s", async (_, log) => {
    expect(await pageOf(log)).toBe(
      `{"items":[${recorded.trim().split("\n").join(",")}],"next_cursor":null}`,
    );
  });

  test("is read from indented values, with their digits intact", async () => {
    const event = (seq) => `{\n  "seq": ${seq},\n  "type": "custom",\n  "n": 9007199254740993\n}\n`;
    expect((await pageOf(event(1) + event(2))).match(/9007199254740993/g)).toHaveLength(2);
  });

  test.each([
    ['\n{"type":"custom"}\n{"type"', /^Line 3 .*not valid JSON/],
    ['{"seq":2,"type":"custom"}\n{"seq":2,"type":"error"}', /^Line 2 .*Another event has its seq/],
    ['[\n{"type":"custom"},\n{"kind":"custom"}]', /^Line 3 .*`type` is missing/],
    ['{"type":"custom"}}\n{"type":"custom"}', /^Line 1 .*closing bracket/],
    ['{"error":{"code":"unauthorized"}}', /an error reply/],
    ['id: 1\nevent: custom\ndata: {"type":"custom"}\n\n', /event stream.*must be JSON Lines/],
    [Buffer.from('{"type":"custom"}', "utf16le").toString(), /UTF-16.*must be JSON Lines/],
  ])("names its bad line (%#)", async (log, message) => {
    await expect(pageOf(log)).rejects.toThrow(message);
  });
});
