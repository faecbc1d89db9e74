import { act, cleanup, render, screen } from "@testing-library/react";
import { clearDrafts, FormRenderer, PendingRequests } from "subako-kit";
import { inputRequested, textQuestion } from "subako-kit/mock";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { reload, storedItems } from "../support/drafts.js";
import { appendUnrelatedEvents } from "../support/followed-session.js";
import { cards, field, statuses } from "../support/queries.js";
import { noop } from "../support/render-card.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

const questions = ["A", "B", "C"].map((prompt) =>
  textQuestion({ id: prompt, prompt, required: false }),
);
const texts = () => ["A", "B", "C"].map((name) => field(name).value);
const storedText = () => JSON.stringify(storedItems());

async function setupForm(firstKey) {
  const context = setup();
  context.session.requestInput({ questions });
  const list = <PendingRequests sessionId={context.session.id} />;
  let view;
  const open = async (userKey) => {
    view = context.show(list, { userKey });
    await advanceTimers();
  };
  const setKey = async (userKey) => {
    view.rerender(list, { userKey });
    await advanceTimers();
  };
  await open(firstKey);
  return { ...context, open, setKey };
}

describe.each([undefined, null, ""])("a userKey of %j is not known yet", (unknown) => {
  test("what is typed meanwhile becomes the first user's, and the field keeps its focus", async () => {
    const { setKey } = await setupForm(unknown);
    act(() => field("A").focus());
    fill("A", "Early");
    expect(storedItems()).toEqual({});
    await setKey("ann");
    expect(texts()).toEqual(["Early", "", ""]);
    expect(field("A")).toHaveFocus();
    expect(storedText()).toMatch(/ann.*Early/);

    await setKey("bob");
    expect([texts(), storedItems()]).toEqual([["", "", ""], {}]);
  });

  test("after a reload it wins over the stored draft, question by question", async () => {
    const { open, setKey } = await setupForm("ann");
    fill("A", "Old A");
    fill("B", "Old B");
    reload();
    await open(unknown);
    fill("B", "New B");
    fill("C", "New C");
    await advanceTimers(400);
    await setKey("ann");
    expect(texts()).toEqual(["Old A", "New B", "New C"]);
  });

  test("when a key goes its drafts go at once, and return with what was typed meanwhile", async () => {
    const { setKey, requests } = await setupForm("ann");
    fill("A", "Ann's");
    const before = requests.splice(0);
    await setKey(unknown);
    expect([texts(), storedItems()]).toEqual([["", "", ""], {}]);
    expect(before.every(({ signal }) => signal.aborted)).toBe(true);

    fill("B", "Meanwhile");
    await advanceTimers(59_000);
    await setKey("ann");
    expect(texts()).toEqual(["Ann's", "Meanwhile", ""]);
    expect(storedText()).toMatch(/Ann's.*Meanwhile/);
  });
});

describe("the drafts of a key that has gone", () => {
  async function setupSignedOut() {
    const context = await setupForm("ann");
    fill("A", "Ann's");
    await context.setKey(undefined);
    fill("B", "Meanwhile");
    return context;
  }

  test("never pass to another key, nor does what was typed meanwhile", async () => {
    const { setKey } = await setupSignedOut();
    for (const userKey of ["bob", undefined, "ann"]) {
      await setKey(userKey);
      expect([texts(), storedItems()]).toEqual([["", "", ""], {}]);
    }
  });

  test("do not pass to the first key of the next provider", async () => {
    const { open, setKey } = await setupSignedOut();
    cleanup();
    await open(undefined);
    expect(texts()).toEqual(["", "", ""]);
    await setKey("bob");
    expect(texts()).toEqual(["", "", ""]);
  });

  test("are gone after a minute, though what is on screen stays", async () => {
    const { setKey } = await setupSignedOut();
    await advanceTimers(61_000);
    await setKey("ann");
    expect(texts()).toEqual(["", "Meanwhile", ""]);
  });

  test("are removed by clearDrafts", async () => {
    const { setKey } = await setupSignedOut();
    act(() => clearDrafts());
    await setKey("ann");
    expect(texts()).toEqual(["", "", ""]);
  });
});

test.each([{ draftKey: "chat" }, {}])(
  "a card with its own userKey and %j does the same",
  (props) => {
    const event = inputRequested({ questions });
    const card = (userKey) => <FormRenderer {...{ event, userKey, ...props }} onRespond={noop} />;
    const { rerender } = render(card(null));
    fill("A", "Early");
    const seen = ["ann", null, "ann", "bob"].map((userKey) => {
      rerender(card(userKey));
      return field("A").value;
    });
    expect(seen).toEqual(["Early", "", "Early", ""]);
  },
);

test("a late key does not stop an answer that is on its way", async () => {
  const { mock, setKey } = await setupForm(undefined);
  mock.failNext({ type: "latency", ms: 1000, route: "settle" });
  press("Submit");
  await advanceTimers();
  await setKey("ann");
  expect(statuses()).toEqual(["sending"]);
  await advanceTimers(1000);
  expect(statuses()).toEqual(["submitted"]);
});

test.each(["ann", undefined])(
  "a stored draft is handed back though its run ended pages ago, with %j as the key at first",
  async (firstKey) => {
    const { session, open, setKey } = await setupForm("ann");
    fill("A", "Half a thought");
    reload();
    session.endRun("cancelled");
    appendUnrelatedEvents(session, 250);
    session.requestApproval();
    session.endRun();
    vi.setSystemTime(Date.now() + 25 * 3_600_000);
    await open(firstKey);
    await setKey("ann");
    expect(statuses()).toEqual(["voided"]);
    expect(screen.getByRole("alert")).toHaveTextContent("What you typed was not sent.");
    expect(cards()[0]).toHaveTextContent("Half a thought");
  },
);
