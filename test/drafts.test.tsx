import { cleanup, render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { clearDrafts, FormRenderer, PendingRequests } from "subako-kit";
import {
  confirmQuestion,
  customQuestion,
  inputRequested,
  inputResolved,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import { numberWidget } from "subako-kit/widgets";
import { describe, expect, test, vi } from "vitest";
import {
  cards,
  field,
  fill,
  pass,
  pick,
  press,
  settleDown,
  statuses,
  untilStatuses,
  world,
} from "./support/kit.js";

const stored = () => Object.fromEntries(Object.entries(sessionStorage));

/** Loses everything but `sessionStorage`. */
function reload() {
  const kept = stored();
  cleanup();
  clearDrafts();
  for (const [name, text] of Object.entries(kept)) sessionStorage.setItem(name, text);
}

async function typing(props = { userKey: "user_1" }) {
  const here = world({ client: { maxRetries: 0 } });
  const { event } = here.session.requestInput({ call_id: "form" });
  const list = <PendingRequests sessionId={here.session.id} />;
  const view = here.show(list, props);
  await untilStatuses("pending");
  fill("Your name", "Half a thought");
  return { ...here, ...view, event, list };
}
const expectKept = () => waitFor(() => expect(field("Your name")).toHaveValue("Half a thought"));

describe("what was typed is still there", () => {
  test.each([
    [
      { type: "status", status: 400 },
      "This answer was not accepted.The mock was told to answer 400.",
    ],
    [{ type: "status", status: 500 }, "This may have been sent"],
    [{ type: "offline" }, "This may have been sent"],
  ])("after %j", async (fault, alert) => {
    const { mock } = await typing();
    mock.failNext({ ...fault, route: "settle" });
    press("Submit");
    expect(await screen.findByRole("alert")).toHaveTextContent(alert);
    await expectKept();
    press("Submit");
    await untilStatuses("submitted");
    expect(stored()).toEqual({});
  });

  test("after a reconnect, a switch of session and back, and a remount, with no storage", async () => {
    const { mock, session, list, rerender, unmount, show } = await typing({});
    session.dropStreams();
    await waitFor(() => expect(session.openStreams).toBe(1));
    await expectKept();

    const other = mock.createSession();
    other.requestInput({ call_id: "form" });
    rerender(<PendingRequests sessionId={other.id} />);
    await untilStatuses("pending");
    expect(field("Your name")).toHaveValue("");
    rerender(list);
    await expectKept();

    unmount();
    show(list);
    await expectKept();
    expect(stored()).toEqual({});
  });

  test("after a reload, the reason too, even if the user is known only a moment later", async () => {
    const { show, list } = await typing();
    press("Decline");
    fill("Reason", "Later");
    reload();
    const { rerender } = show(list);
    await untilStatuses("pending");
    expect(field("Your name")).toHaveValue("");
    rerender(list, { userKey: "user_1" });
    await expectKept();
    expect(field("Reason")).toHaveValue("Later");
  });

  test("in a second copy of the card", async () => {
    const { session, event, list, rerender } = await typing();
    rerender(
      <>
        {list}
        <FormRenderer sessionId={session.id} event={event} />
      </>,
    );
    await untilStatuses("pending", "pending");
    await userEvent.type(screen.getAllByRole("textbox")[1], "!");
    expect(screen.getAllByRole("textbox").map(({ value }) => value)).toEqual([
      "Half a thought!",
      "Half a thought!",
    ]);
  });
});

test("an error goes when its question is answered in another copy of the card", async () => {
  const { session, event, list, rerender } = await typing();
  fill("Your name", "");
  press("Submit");
  await waitFor(() => expect(field("Your name")).toBeInvalid());
  rerender(
    <>
      {list}
      <FormRenderer sessionId={session.id} event={event} />
    </>,
  );
  await untilStatuses("pending", "pending");
  const [first, second] = screen.getAllByRole("textbox");
  expect(first).toBeInvalid();
  await userEvent.type(second, "A");
  await waitFor(() => expect(first).toBeValid());
});

test("the next form starts empty, though its ids are the same", async () => {
  const { session } = await typing();
  session.requestInput({ call_id: "form" });
  await untilStatuses("superseded", "pending");
  expect(field("Your name")).toHaveValue("");
});

describe("with a callback", () => {
  const card = (props) => (
    <FormRenderer event={inputRequested()} onRespond={() => {}} userKey="user_1" {...props} />
  );

  test("a draft is kept only under a draftKey", () => {
    render(card({}));
    fill("Your name", "Lost");
    cleanup();
    expect(stored()).toEqual({});
    const { rerender } = render(card({ draftKey: "a" }));
    expect(field("Your name")).toHaveValue("");
    fill("Your name", "Kept");
    rerender(card({ draftKey: "b" }));
    expect(field("Your name")).toHaveValue("");
    reload();
    render(card({ draftKey: "a" }));
    expect(field("Your name")).toHaveValue("Kept");
  });

  test("a status with no event behind it does not make a sent answer look unsent", async () => {
    const { rerender } = render(card({}));
    fill("Your name", "Sent");
    press("Submit");
    await untilStatuses("sent");
    rerender(card({ status: "submitted" }));
    expect([...statuses(), screen.queryByRole("alert")]).toEqual(["submitted", null]);
  });

  test("another event in the same card starts empty", () => {
    const { rerender } = render(card({}));
    fill("Your name", "First");
    rerender(card({ event: inputRequested({ questions: [textQuestion({ prompt: "Again" })] }) }));
    expect(field("Again")).toHaveValue("");
  });

  test("the same form, with a null header and a new field, keeps what was typed", () => {
    const { rerender } = render(card({}));
    fill("Your name", "Kept");
    const questions = inputRequested().request.questions.map((each) => ({
      ...each,
      header: null,
      added: 1,
    }));
    rerender(card({ event: inputRequested({ questions }) }));
    expect(field("Your name")).toHaveValue("Kept");
  });

  test.each(["props", "data"])(
    "a widget whose %s are too deep to compare hides no change",
    (name) => {
      const deep = JSON.parse(`${'{"data":'.repeat(20_000)}1${"}".repeat(20_000)}`);
      const odd = {
        ...textQuestion({ id: "w" }),
        widget: { type: "slider", data: { [name]: deep } },
      };
      const form = (prompt) => ({
        ...inputRequested(),
        request: { questions: [textQuestion({ prompt }), odd] },
      });
      const { rerender } = render(card({ event: form("First") }));
      fill("First", "Typed");
      rerender(card({ event: form("Second") }));
      expect(field("Second")).toHaveValue("");
    },
  );

  test("a draft stays while the answer is only sent, and goes when an event confirms it", async () => {
    const { rerender } = render(card({ draftKey: "a" }));
    fill("Your name", "Kept");
    press("Submit");
    await untilStatuses("sent");
    expect(Object.keys(stored())).toHaveLength(1);
    const answers = [
      { question_id: "name", outcome: { type: "answered", data: { value: "Kept" } } },
    ];
    rerender(
      card({
        draftKey: "a",
        settledBy: inputResolved({ resolution: { type: "submitted", data: { answers } } }),
      }),
    );
    expect(stored()).toEqual({});
    expect(screen.queryByRole("alert")).toBeNull();
  });
});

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
    expect(JSON.parse(stored()[NAME])).toEqual(draft);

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
    expect(Object.keys(stored())).toMatchInlineSnapshot(`
      [
        "subako-kit:draft:["user_1","chat","call_1","wxuhbo.4c6ab6"]",
      ]
    `);
  });

  test.each([
    ["stale", JSON.stringify(version1(Date.now() - 24 * 3_600_000 - 1))],
    ["cut short", '{"version":1,"ent'],
    ["misshapen", JSON.stringify({ version: 1, savedAt: Date.now(), entries: 5 })],
  ])("loses a draft that is %s, and nothing of the app's", (_, text) => {
    sessionStorage.setItem(NAME, text);
    sessionStorage.setItem("app", "own");
    open();
    expect(field("Your name")).toHaveValue("");
    expect(stored()).toEqual({ app: "own" });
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

describe("a form that ends while the person types", () => {
  test.each([
    ["declined", (session) => session.resolveInput("form", { type: "declined", data: {} })],
    ["voided", (session) => session.endRun("cancelled")],
  ])("is %s, and hands their text back until they dismiss it", async (status, end) => {
    const { session, list, rerender } = await typing();
    vi.useFakeTimers();
    end(session);
    await pass(60_000);
    expect(statuses()).toEqual([status]);
    expect(stored()).toEqual({});
    vi.useRealTimers();

    rerender(null);
    await settleDown();
    rerender(list);
    expect(await screen.findByRole("alert")).toHaveTextContent("What you typed was not sent.");
    await userEvent.setup().click(screen.getByText("Copy"));
    expect(await navigator.clipboard.readText()).toBe("Half a thought");
    press("Dismiss");
    expect(cards()).toEqual([]);
  });
});

test("what was typed after a lost reply is handed back when the log shows the first answer", async () => {
  const { mock, session } = await typing();
  session.stallStreams();
  mock.failNext({ type: "lost_reply", route: "settle" });
  press("Submit");
  await screen.findByRole("alert");
  fill("Your name", "A whole thought");
  session.dropStreams();
  await untilStatuses("submitted");
  expect(cards()[0]).toHaveTextContent(/Half a thought.*not sent.*A whole thought/);
});

test("nothing is offered for dismissal while the log is being asked about a 404", async () => {
  const { mock } = await typing();
  mock.failNext({ type: "status", status: 404, route: "settle" });
  mock.subscribe(() => mock.failNext({ type: "latency", ms: 60_000, route: "events" }));
  press("Submit");
  await untilStatuses("closed");
  expect(screen.queryByText("Dismiss")).toBeNull();
});

test("Dismiss passes focus to the next card", async () => {
  const { session } = await typing();
  session.endRun();
  session.requestApproval();
  await userEvent.click(await screen.findByText("Dismiss"));
  await untilStatuses("pending");
  expect(cards()[0]).toHaveFocus();
});

describe("when another person signs in", () => {
  test("answers in flight stop, and no token, call or draft is left", async () => {
    const { mock, session, list, rerender, requests } = await typing();
    mock.failNext({ type: "latency", ms: 30_000, route: "settle" });
    press("Submit");
    await waitFor(() => expect(requests.at(-1).method).toBe("POST"));
    const before = requests.splice(0);

    rerender(list, { userKey: "user_2" });
    expect(cards()).toEqual([]);
    expect(stored()).toEqual({});
    await untilStatuses("pending");
    expect(field("Your name")).toHaveValue("");
    expect(before.every(({ signal }) => signal.aborted)).toBe(true);
    expect(requests[0].headers.get("Authorization")).not.toBe(
      before[0].headers.get("Authorization"),
    );

    rerender(list, { userKey: "user_1" });
    await untilStatuses("pending");
    expect(field("Your name")).toHaveValue("");
    expect(session.events.at(-1).type).toBe("input_requested");
  });

  test("after a reload, the first person's drafts go", async () => {
    const { show, list } = await typing();
    reload();
    show(list, { userKey: "user_2" });
    await untilStatuses("pending");
    expect(field("Your name")).toHaveValue("");
    expect(stored()).toEqual({});
  });

  test("so they do where the card has the userKey, and not the provider", async () => {
    const { session, event, rerender } = await typing({});
    const card = (userKey) => (
      <FormRenderer sessionId={session.id} event={event} userKey={userKey} />
    );
    rerender(card("user_1"));
    await untilStatuses("pending");
    fill("Your name", "Private");
    expect(Object.keys(stored())).toHaveLength(1);
    rerender(card("user_2"));
    expect(stored()).toEqual({});
  });

  test("clearDrafts empties storage", async () => {
    await typing();
    expect(Object.keys(stored())).toHaveLength(1);
    clearDrafts();
    expect(stored()).toEqual({});
  });
});
