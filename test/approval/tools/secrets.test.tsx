import { fireEvent, render, renderHook, screen } from "@testing-library/react";
import { ApprovalCard, secretView, useApproval } from "subako-kit";
import { approvalRequested, approvalResolved, toolResult } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { copyToClipboard, press, unfoldAll } from "../../support/actions.js";
import { refundTool, showApproval } from "../../support/render-card.js";

const SECRET = "hunter2";
const padding = "x".repeat(500);
const toolsFor = (path, more) =>
  refundTool({ fields: { [path]: { view: secretView() } }, ...more });
const isOnPage = () => document.body.innerHTML.includes(SECRET);

function argumentsTextOf(args, path) {
  const options = { event: approvalRequested({ arguments: args }), tools: toolsFor(path) };
  return renderHook(() => useApproval(options)).result.current.argumentsText;
}

describe.each([
  ["a value", "key", { key: SECRET }],
  ["an object", "auth", { auth: { token: SECRET, user: "a" } }],
  ["the end of a path", "auth.token", { auth: { token: SECRET } }],
  ["an item of a list", "keys.*", { keys: [SECRET, SECRET] }],
  [
    "a column",
    "rows.*.key",
    { rows: Array.from({ length: 30 }, (_, id) => ({ id, key: SECRET })) },
  ],
  ["JSON in a string", "body.token", { body: JSON.stringify({ token: SECRET }) }],
  ["a side of a diff", "new_value", { old_value: "a", new_value: SECRET }],
  ["a field of a diff", "*.key", { before: { key: "a\nb" }, after: { key: `a\n${SECRET}` } }],
  ["a key with a dot", "auth.token", { "auth.token": SECRET }],
])("a secret that is %s", (_, path, args) => {
  test("is masked in each view and skipped by Find, until Reveal", () => {
    showApproval({ ...args, padding }, { tools: toolsFor(path) });
    unfoldAll();
    expect(isOnPage()).toBe(false);
    press("JSON");
    expect(isOnPage()).toBe(false);
    press("Find");
    fireEvent.change(screen.getByRole("searchbox"), { target: { value: SECRET.slice(1) } });
    expect(screen.getByText("No matches")).toBeVisible();
    for (const reveal of screen.getAllByText("Reveal")) fireEvent.click(reveal);
    expect(isOnPage()).toBe(true);
  });

  test("is masked in a hook's argumentsText", () => {
    const text = argumentsTextOf(args, path);
    expect(text).toContain("••••••••");
    expect(text).not.toContain(SECRET);
  });
});

test("argumentsText keeps all but the secret, and is exact for a call with none", () => {
  const call = (token) =>
    String.raw`{"n":640.50,"n":[1, 2],"body":"{\"id\":9007199254740993,\"token\":\"${token}\"}"}`;
  expect(argumentsTextOf(call(SECRET), "body.token")).toBe(call("••••••••"));
  expect(argumentsTextOf('{ "n": 640.50 }', "body.token")).toBe('{ "n": 640.50 }');
});

test("a secret is masked in the string that holds it, when repeated, and when the schema refuses the call", () => {
  const fields = { key: { view: secretView() }, "body.token": { view: secretView() } };
  const body = JSON.stringify(JSON.stringify({ token: SECRET }));
  showApproval(`{"key":"${SECRET}","key":"${SECRET}","body":${body}}`, {
    tools: refundTool({ fields, args: z.object({ id: z.string() }) }),
  });
  press("Show as text");
  expect(isOnPage()).toBe(false);
});

test("a secret is masked in an opened receipt", () => {
  const event = approvalRequested({ arguments: { key: SECRET } });
  render(<ApprovalCard event={event} settledBy={approvalResolved()} tools={toolsFor("key")} />);
  const details = document.querySelector("details");
  details.open = true;
  fireEvent(details, new Event("toggle"));
  expect(screen.getByText("Reveal")).toBeVisible();
  expect(isOnPage()).toBe(false);
});

test("its warning still shows, and Copy is exact and says that it has a secret", async () => {
  const text = `{"key":"${SECRET}\\u200b"}`;
  showApproval(text, { tools: toolsFor("key") });
  expect(screen.getByText(/normally invisible/)).toBeVisible();
  expect(await copyToClipboard()).toBe(text);
  expect(screen.getByText(/includes a secret/)).toBeVisible();
});

test.each([
  ["as it is", { auth: 'a"b-hunter2' }, 'Signed in with a"b-hunter2.', "Signed in with ••••••••."],
  [
    "in JSON",
    { auth: { token: 'a"b-hunter2' } },
    '{"token":"a\\"b-hunter2"}',
    '{"token":"••••••••"}',
  ],
  ["overlapping another", { auth: ["key-hun", "hunter2"] }, "Used key-hunter2.", "Used ••••••••."],
])("a secret that the tool's result repeats %s is masked there", async (_, args, text, shown) => {
  render(
    <ApprovalCard
      event={approvalRequested({ arguments: args })}
      settledBy={approvalResolved({ decision: "allow" })}
      result={toolResult({ text })}
      tools={toolsFor("auth")}
    />,
  );
  fireEvent.click(screen.getByText("Allowed"));
  expect(await screen.findByText(shown)).toBeInTheDocument();
  expect(isOnPage()).toBe(false);
});
