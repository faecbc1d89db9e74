// @vitest-environment node
import { declinedBody, deniedBody, refusalOf, unsupportedBody } from "subako-kit";
import { confirmQuestion, selectQuestion, textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";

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
