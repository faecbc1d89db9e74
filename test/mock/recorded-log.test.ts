// @vitest-environment node
import { createMockSubako } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import recorded from "../fixtures/support-session.jsonl?raw";

describe("a recorded log", () => {
  const pageOf = async (log) => {
    const mock = createMockSubako();
    const { id, token } = mock.createSession({ log });
    const url = `http://subako.invalid/v1/sessions/${id}/events?order=asc`;
    return (await mock.fetch(url, { headers: { Authorization: `Bearer ${token}` } })).text();
  };

  test.each([
    ["as it is", recorded],
    ["with a BOM, CRLF and blank lines", `\uFEFF${recorded.replaceAll("\n", "\r\n \r\n")}`],
  ])("is served byte for byte, %s", async (_, log) => {
    expect(await pageOf(log)).toBe(
      `{"items":[${recorded.trim().split("\n").join(",")}],"next_cursor":null}`,
    );
  });

  test.each([
    ['\n{"type":"custom"}\n{"type"', /^Line 3 .*not valid JSON/],
    ['{"seq":2,"type":"custom"}\n{"seq":1,"type":"custom"}', /^Line 2 .*oldest first/],
  ])("names its bad line (%#)", async (log, message) => {
    await expect(pageOf(log)).rejects.toThrow(message);
  });
});
