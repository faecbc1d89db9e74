// @vitest-environment node
import fc from "fast-check";
import {
  declinedBody,
  deniedBody,
  parseEvent,
  refusalOf,
  requestsFrom,
  unsupportedBody,
} from "subako-kit";
import {
  approvalRequested as asked,
  approvalResolved,
  confirmQuestion,
  inputRequested,
  inputResolved,
  runEnded,
  selectQuestion,
  textQuestion,
  toolResult,
} from "subako-kit/mock";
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
    ["server", asked({ server: null })],
    ["tool", asked({ tool: 7 })],
    ["args_hash", { ...asked(), args_hash: 7 }],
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

  test("keeps a malformed request in a form that can only be turned down", () => {
    const event = parseEvent(approval('"arguments":[1],"arguments_text":"{}"'));
    expect(event).toMatchObject({
      call_id: "c",
      unreadable: "`arguments` is missing or malformed",
    });
    expect(event).not.toHaveProperty("arguments_text");
  });
});

describe("requestsFrom", () => {
  const fold = (...events) =>
    requestsFrom(events).map(({ event, status }) => `${event.call_id} ${status}`);
  const timedOut = { decision: "deny", deny_message: "approval timed out" };

  test.each([
    [approvalResolved(), "allowed"],
    [approvalResolved({ decision: "deny" }), "denied"],
    [approvalResolved(timedOut), "expired"],
    [approvalResolved({ ...timedOut, resolved_by: "somebody" }), "denied"],
    [{ ...approvalResolved(), decision: "defer" }, "closed"],
    [{ type: "run_completed" }, "voided"],
    [{ type: "run_failed" }, "voided"],
    [{ type: "run_cancelled" }, "voided"],
    [{ type: "run_queued" }, "pending"],
    [approvalResolved({ call_id: "other" }), "pending"],
    [inputResolved(), "pending"],
    [null, "pending"],
  ])("an approval followed by %j is %s", (event, status) => {
    expect(fold(asked(), event)).toEqual([`call_1 ${status}`]);
  });

  test("a form expires", () => {
    expect(fold(inputRequested(), inputResolved({ resolution: { type: "expired" } }))).toEqual([
      "call_1 expired",
    ]);
  });

  test("a new asking takes the place of a pending one, and goes last after a settled one", () => {
    const [a, b] = [asked({ call_id: "a" }), asked({ call_id: "b" })];
    const changed = asked({ call_id: "a", arguments: { other: 1 } });
    expect(fold(a, b, changed)).toEqual(["a superseded", "a pending", "b pending"]);
    expect(fold(a, b, approvalResolved({ call_id: "a" }), a)).toEqual([
      "a allowed",
      "b pending",
      "a pending",
    ]);
    expect(requestsFrom([a, changed, changed]).map(({ askedAgain }) => askedAgain)).toEqual([
      undefined,
      "changed",
      "changed",
    ]);
  });

  test("the same call, asked again after its answer, is not said to have changed", () => {
    expect(requestsFrom([asked(), approvalResolved(), asked()])[1].askedAgain).toBe("same");
  });

  test("a result goes to the asking that was answered last", () => {
    const log = [
      asked(),
      approvalResolved(),
      asked(),
      approvalResolved({ decision: "deny" }),
      toolResult({ is_error: true }),
    ];
    expect(requestsFrom(log).map(({ result }) => result?.is_error)).toEqual([undefined, true]);
  });

  test("events whose seq is null are taken in the order given", () => {
    expect(fold(asked({ seq: null }), approvalResolved({ seq: null }))).toEqual(["call_1 allowed"]);
  });

  test("events with a seq may come newest first, and twice", () => {
    const [first, second, third] = [asked({ seq: 1 }), runEnded({ seq: 4 }), asked({ seq: 9 })];
    expect(fold(third, second, first, third)).toEqual(["call_1 voided", "call_1 pending"]);
  });
});

describe("answers", () => {
  const several = selectQuestion({ multiple: true, allow_other: true });
  test.each([
    [selectQuestion(), ["Tue"], undefined],
    [selectQuestion(), "Tue", "wrong_type"],
    [selectQuestion(), ["Tue", "Wed"], "too_many"],
    [selectQuestion(), ["Fri"], "not_an_option"],
    [several, ["Tue", "Fri"], undefined],
    [several, ["Fri", "Sat"], "not_an_option"],
    [several, ["Tue", "Tue"], "repeated"],
    [several, [], "empty"],
    [several, [""], "empty"],
    [textQuestion(), " a ", undefined],
    [textQuestion(), "\u3000\n", "empty"],
    [confirmQuestion(), false, undefined],
    [confirmQuestion(), "no", "wrong_type"],
  ])("a question takes or refuses a value (%#)", (question, value, refusal) => {
    expect(refusalOf(question, { type: "answered", data: { value } })).toBe(refusal);
  });

  test("only an optional question can be skipped, and any can be unsupported", () => {
    expect(refusalOf(textQuestion(), { type: "skipped" })).toBe("required");
    expect(refusalOf(textQuestion({ required: false }), { type: "skipped" })).toBeUndefined();
    expect(refusalOf(textQuestion(), { type: "unsupported" })).toBeUndefined();
  });

  test("the builders give the wire's bodies", () => {
    expect(deniedBody(" \n")).toStrictEqual({ decision: "deny" });
    expect(declinedBody()).toStrictEqual({ type: "declined", data: {} });
    expect(unsupportedBody([{ id: "a" }])).toStrictEqual({
      type: "submitted",
      data: { answers: [{ question_id: "a", outcome: { type: "unsupported" } }] },
    });
  });
});
