import { cleanup, render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { FormRenderer, PendingRequests } from "subako-kit";
import { inputRequested, inputResolved, textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { fill, press } from "../support/actions.js";
import { reload, setupDraft, storedItems } from "../support/drafts.js";
import { field, statuses, untilStatuses } from "../support/queries.js";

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
    const { mock } = await setupDraft();
    mock.failNext({ ...fault, route: "settle" });
    press("Submit");
    expect(await screen.findByRole("alert")).toHaveTextContent(alert);
    await expectKept();
    press("Submit");
    await untilStatuses("submitted");
    expect(storedItems()).toEqual({});
  });

  test("after a reconnect, a switch of session and back, and a remount, with no storage", async () => {
    const { mock, session, list, rerender, unmount, show } = await setupDraft({});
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
    expect(storedItems()).toEqual({});
  });

  test("after a reload, the reason too, even if the user is known only a moment later", async () => {
    const { show, list } = await setupDraft();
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
    const { session, event, list, rerender } = await setupDraft();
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
  const { session, event, list, rerender } = await setupDraft();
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
  const { session } = await setupDraft();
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
    expect(storedItems()).toEqual({});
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
    expect(Object.keys(storedItems())).toHaveLength(1);
    const answers = [
      { question_id: "name", outcome: { type: "answered", data: { value: "Kept" } } },
    ];
    rerender(
      card({
        draftKey: "a",
        settledBy: inputResolved({ resolution: { type: "submitted", data: { answers } } }),
      }),
    );
    expect(storedItems()).toEqual({});
    expect(screen.queryByRole("alert")).toBeNull();
  });
});
