// @vitest-environment node
import { parseEvent, requestsFrom } from "subako-kit";
import {
  approvalRequested,
  approvalResolved,
  inputRequested,
  inputResolved,
  runEnded,
  toolResult,
} from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import recorded from "../fixtures/support-session.jsonl?raw";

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
    expect(fold(approvalRequested(), event)).toEqual([`call_1 ${status}`]);
  });

  test("a form expires", () => {
    expect(fold(inputRequested(), inputResolved({ resolution: { type: "expired" } }))).toEqual([
      "call_1 expired",
    ]);
  });

  test("a new request takes the place of a pending one, and goes last after a settled one", () => {
    const [a, b] = [approvalRequested({ call_id: "a" }), approvalRequested({ call_id: "b" })];
    const changed = approvalRequested({ call_id: "a", arguments: { other: 1 } });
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

  test("the same call, requested again after its answer, is not said to have changed", () => {
    expect(
      requestsFrom([approvalRequested(), approvalResolved(), approvalRequested()])[1].askedAgain,
    ).toBe("same");
  });

  test("a result goes to the request that was answered last", () => {
    const log = [
      approvalRequested(),
      approvalResolved(),
      approvalRequested(),
      approvalResolved({ decision: "deny" }),
      toolResult({ is_error: true }),
    ];
    expect(requestsFrom(log).map(({ result }) => result?.is_error)).toEqual([undefined, true]);
  });

  test("events whose seq is null are taken in the order given", () => {
    expect(fold(approvalRequested({ seq: null }), approvalResolved({ seq: null }))).toEqual([
      "call_1 allowed",
    ]);
  });

  test("events with a seq may come newest first, and twice", () => {
    const [first, second, third] = [
      approvalRequested({ seq: 1 }),
      runEnded({ seq: 4 }),
      approvalRequested({ seq: 9 }),
    ];
    expect(fold(third, second, first, third)).toEqual(["call_1 voided", "call_1 pending"]);
  });
});

test("a recorded support session folds to its statuses", () => {
  const requests = requestsFrom(recorded.trim().split("\n").map(parseEvent));
  expect(
    requests.map(({ event, status, result }) => [event.call_id, status, result?.is_error]),
  ).toEqual([
    ["call_01", "allowed", true],
    ["call_02", "submitted", undefined],
    ["call_03", "voided", undefined],
    ["call_04", "pending", undefined],
    ["call_05", "pending", undefined],
  ]);
});

test("a result in a later run does not belong to a call of the same id", () => {
  const events = [
    approvalRequested(),
    approvalResolved(),
    runEnded(),
    toolResult({ is_error: true }),
  ];
  expect(requestsFrom(events).map(({ status, result }) => [status, result])).toEqual([
    ["allowed", undefined],
  ]);
});
