// @vitest-environment node
import fc from "fast-check";
import { parseEvent } from "subako-kit";
import { approvalRequested, approvalResolved, inputRequested, textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";

const approval = (rest) =>
  `{"type":"approval_requested","call_id":"c","server":"s","tool":"t",${rest}}`;

describe("parseEvent", () => {
  test.each([
    [`"arguments": {"b":9007199254740993, "10":640.50}`, `{"b":9007199254740993, "10":640.50}`],
    [`"x":{"arguments":{"no":1}},"arguments":{"a":"}\\"\\\\"}`, `{"a":"}\\"\\\\"}`],
    [`"arguments":{"first":1},"argu\\u006dents":{"last":2}`, `{"last":2}`],
    [`"arguments":{"real":1},"arguments_text":"{\\"forged\\":1}"`, `{"real":1}`],
  ])("keeps the text of the arguments that JSON.parse reads: %s", (rest, text) => {
    expect(parseEvent(approval(rest)).arguments_text).toBe(text);
  });

  test("reads pasted text with a byte order mark and line ends around it", () => {
    expect(parseEvent(`\uFEFF${approval('"arguments":{}')}\r\n`).arguments_text).toBe("{}");
  });

  test("passes unknown types and fields through", () => {
    expect(parseEvent('{"type":"constructor","seq":3,"new":1}')).toEqual({
      type: "constructor",
      seq: 3,
      new: 1,
    });
  });

  test.each([
    ['{"secret":', "it is not valid JSON"],
    ["[]", "it is not a JSON object"],
    ["{}", "`type` is missing or malformed"],
    ['{"type":"input_requested"}', "`call_id` is missing or malformed"],
  ])("says what is wrong with %s, and quotes none of it", (text, why) => {
    expect(() => parseEvent(text)).toThrow(
      expect.objectContaining({
        code: "invalid_event",
        message: `This is not a Subako event: ${why}.`,
      }),
    );
  });

  test("finds the arguments among any other members", () => {
    const value = fc.oneof(
      fc.jsonValue(),
      fc.constant(Array(3000).fill('"]\\')),
      fc.constant(Array(3000).fill("a")),
    );
    const property = fc.property(
      value,
      value,
      value,
      fc.nat(2),
      (before, inside, after, indent) => {
        const [first, text, last] = [before, { inside }, after].map((each) =>
          JSON.stringify(each, null, indent),
        );
        const event = parseEvent(approval(`"x":${first}, "arguments" : ${text} ,"y":${last}`));
        expect(event.arguments_text).toBe(text);
      },
    );
    fc.assert(property, { seed: 20_270_102 });
  });

  test.each([
    ["server", approvalRequested({ server: null })],
    ["tool", approvalRequested({ tool: 7 })],
    ["args_hash", { ...approvalRequested(), args_hash: 7 }],
    ["request.questions.0.prompt", inputRequested({ questions: [textQuestion({ prompt: 7 })] })],
  ])("names a request's malformed %s", (field, event) => {
    expect(parseEvent(JSON.stringify(event)).unreadable).toBe(
      `\`${field}\` is missing or malformed`,
    );
  });

  test.each([
    ["decision", "Allow", "unreadable_resolution"],
    ["deny_message", 0, "unreadable_resolution"],
    ["resolved_by", {}, "unreadable_resolution"],
    ["deny_message", null, "approval_resolved"],
  ])("reads an answer whose %s is %j as %s", (field, value, type) => {
    expect(parseEvent(JSON.stringify({ ...approvalResolved(), [field]: value })).type).toBe(type);
  });

  test("keeps a malformed request in a form that can only be denied", () => {
    const event = parseEvent(approval('"arguments":[1],"arguments_text":"{}"'));
    expect(event).toMatchObject({
      call_id: "c",
      unreadable: "`arguments` is missing or malformed",
    });
    expect(event).not.toHaveProperty("arguments_text");
  });
});
