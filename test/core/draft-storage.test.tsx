import { render, screen } from "@testing-library/react";
import { FormRenderer } from "subako-kit";
import {
  confirmQuestion,
  customQuestion,
  inputRequested,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import { numberWidget } from "subako-kit/widgets";
import { describe, expect, test, vi } from "vitest";
import { fill, pick, press } from "../support/actions.js";
import { reload, storedItems } from "../support/drafts.js";
import { field } from "../support/queries.js";

describe("storage", () => {
  const questions = [
    selectQuestion({ multiple: true, allow_other: true }),
    textQuestion(),
    confirmQuestion(),
    customQuestion("number"),
  ];
  const NAME = 'subako-kit:draft:["user_1","chat","call_1",7]';
  const version1 = (savedAt) => ({
    version: 1,
    savedAt,
    entries: [
      { input: { picks: [1], other: true, text: "Fri" }, value: ["Wed", "Fri"] },
      { value: "Table 4" },
      { value: false },
      { input: "1,", problem: "Enter a number, such as 1,234.5." },
    ],
    reasonOpen: false,
    reason: "Hmm",
  });
  const open = (event = inputRequested({ seq: 7, questions })) =>
    render(
      <FormRenderer
        event={event}
        draftKey="chat"
        userKey="user_1"
        widgets={[numberWidget]}
        onRespond={() => {}}
      />,
    );

  test("holds format version 1, and opens it whole", () => {
    vi.useFakeTimers();
    const draft = version1(Date.now());
    open();
    for (const name of ["Wed", "Other"]) pick(name, "checkbox");
    fill("Other answer", "Fri");
    fill("Your name", "Table 4");
    pick("No");
    fill("Your choice", "1,");
    press("Decline");
    fill("Reason", "Hmm");
    press("Back");
    expect(JSON.parse(storedItems()[NAME])).toEqual(draft);

    reload();
    open();
    expect(
      [...document.querySelectorAll(":checked")].map((box) => box.labels[0].textContent.trim()),
    ).toEqual(["Wed", "Other", "No"]);
    press("Decline");
    expect(screen.getAllByRole("textbox").map(({ value }) => value)).toEqual([
      "Fri",
      "Table 4",
      "1,",
      "Hmm",
    ]);
  });

  test("names the draft of an event with no seq by a digest that must not change", () => {
    open(inputRequested());
    fill("Your name", "a");
    expect(Object.keys(storedItems())).toMatchInlineSnapshot(`
      [
        "subako-kit:draft:["user_1","chat","call_1","wxuhbo.4c6ab6"]",
      ]
    `);
  });

  test("keeps the draft of a pending form when the clock jumps 25 hours", () => {
    sessionStorage.setItem(NAME, JSON.stringify(version1(Date.now() - 25 * 3_600_000)));
    open();
    expect(field("Your name")).toHaveValue("Table 4");
    expect(Object.keys(storedItems())).toEqual([NAME]);
  });

  test.each([
    ["cut short", '{"version":1,"ent'],
    ["misshapen", JSON.stringify({ version: 1, savedAt: Date.now(), entries: 5 })],
  ])("loses a draft that is %s, and nothing of the app's", (_, text) => {
    sessionStorage.setItem(NAME, text);
    sessionStorage.setItem("app", "own");
    open();
    expect(field("Your name")).toHaveValue("");
    expect(storedItems()).toEqual({ app: "own" });
    sessionStorage.clear();
  });

  test.each([
    () => vi.spyOn(Storage.prototype, "setItem"),
    () => vi.spyOn(globalThis, "sessionStorage", "get"),
  ])("that is full or blocked breaks nothing (%#)", (spy) => {
    spy().mockImplementation(() => {
      throw new DOMException("Refused");
    });
    const { unmount } = open();
    fill("Your name", "Kept");
    unmount();
    open();
    expect(field("Your name")).toHaveValue("Kept");
  });
});
