import { render, waitFor } from "@testing-library/react";
import { lazy, StrictMode } from "react";
import { RequestCard, SubakoError, SubakoKitProvider } from "subako-kit";
import { approvalRequested, customQuestion, inputRequested } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { press } from "../support/actions.js";
import { expectErrorLogs } from "../support/console.js";
import { widget } from "../support/custom-widget.js";
import { refundTool } from "../support/render-card.js";

const cause = new Error("secret data");
const fail = () => {
  throw cause;
};
const form = (fields) => ({
  event: inputRequested({ questions: [customQuestion("w", { props: {} })] }),
  widgets: fields ? [widget(fields)] : [],
});
const approval = (fields) => ({
  event: approvalRequested({ arguments: { a: 1 } }),
  tools: refundTool(fields),
});

function show(props, onError) {
  const card = (key) => <RequestCard key={key} onDecide={vi.fn()} onRespond={vi.fn()} {...props} />;
  const app = (count) => (
    <SubakoKitProvider onError={onError}>{[0, 1].slice(0, count).map(card)}</SubakoKitProvider>
  );
  const { rerender } = render(app(1), { wrapper: StrictMode });
  return () => rerender(app(2));
}

test.each([
  ["an unknown widget", form(), "widget_unknown", "w", undefined],
  ["bad props", form({ props: z.string() }), "widget_props_invalid", "w", expect.any(Array)],
  ["a widget that throws", form({ component: fail }), "widget_failed", "w", cause],
  [
    "a widget that fails to load",
    form({ component: lazy(async () => fail()) }),
    "widget_failed",
    "w",
    cause,
  ],
  ["a summary that throws", approval({ summary: fail }), "tool_failed", "issue_refund", cause],
  [
    "a view that throws",
    approval({ fields: { a: { view: fail } } }),
    "tool_failed",
    "issue_refund",
    cause,
  ],
  ["a danger that throws", approval({ danger: fail }), "tool_failed", "issue_refund", cause],
  [
    "unexpected arguments",
    approval({ args: z.object({ b: z.string() }) }),
    "tool_args_invalid",
    "issue_refund",
    expect.any(Array),
  ],
])("onError hears once of %s", async (_, props, code, source, expectedCause) => {
  expectErrorLogs();
  const onError = vi.fn();
  const showTwice = show(props, onError);
  await waitFor(() => expect(onError).toHaveBeenCalled());
  showTwice();
  await Promise.resolve();
  const [[error], ...others] = onError.mock.calls;
  expect(error).toBeInstanceOf(SubakoError);
  expect([error.code, error.source, error.cause, others]).toEqual([
    code,
    source,
    expectedCause,
    [],
  ]);
});

test.each([
  ["onDecide", { ...approval(), onDecide: async () => fail() }, "callback_failed"],
  ["issue_refund", approval({ beforeAllow: fail }), "tool_failed"],
])("onError hears of a rejection in %s", async (source, props, code) => {
  const onError = vi.fn();
  show(props, onError);
  press("Allow");
  await waitFor(() => expect(onError).toHaveBeenCalledOnce());
  expect(onError.mock.calls[0][0]).toMatchObject({ code, source, cause });
});

test("with no handler, the console gets the code and the name, and no data", async () => {
  const logged = expectErrorLogs();
  show(approval({ summary: fail }));
  await waitFor(() => expect(logged).toHaveBeenCalled());
  expect(logged.mock.calls).toEqual([
    [expect.stringMatching(/^subako-kit: \[tool_failed\] "issue_refund" (?!.*secret)/)],
  ]);
});
