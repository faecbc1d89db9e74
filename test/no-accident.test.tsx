import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { ApprovalCard, PendingRequests, RequestCard, useApproval } from "subako-kit";
import { approvalRequested, approvalResolved } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import {
  button,
  cards,
  field,
  fill,
  liveText,
  pass,
  press,
  rows,
  settleDown,
  showApproval,
  statuses,
  untilStatuses,
  world,
} from "./support/kit.js";

const decisions = (onDecide) => onDecide.mock.calls.map(([decision]) => decision);

test("a scripted press needs no sleep, though Allow looks disabled at first", async () => {
  vi.useFakeTimers();
  showApproval({});
  expect(button("Allow")).toHaveAttribute("aria-disabled", "true");
  await pass(500);
  expect(button("Allow")).not.toHaveAttribute("aria-disabled");

  const { onDecide, container } = showApproval({});
  press("Allow", container);
  expect(decisions(onDecide)).toEqual([{ decision: "allow" }]);
});

test("the hook guards a look that uses none of the kit's props", async () => {
  const onDecide = vi.fn();
  const event = approvalRequested();
  function Bare() {
    const { allow } = useApproval({ event, onDecide });
    return (
      <button onClick={() => allow({ isTrusted: true, timeStamp: performance.now() })}>Yes</button>
    );
  }
  vi.useFakeTimers();
  render(<Bare />);
  await pass(499);
  press("Yes");
  expect(onDecide).not.toHaveBeenCalled();
  await pass(1);
  press("Yes");
  expect(onDecide).toHaveBeenCalledOnce();
});

describe("one answer", () => {
  test("two presses on two copies of a request post once, and both copies show it", async () => {
    const { session, show, bodies } = world();
    const { event } = session.requestApproval();
    show([1, 2].map((copy) => <ApprovalCard key={copy} sessionId={session.id} event={event} />));
    await untilStatuses("pending", "pending");
    await waitFor(() =>
      expect(liveText()).toBe("The agent is waiting for approval to use issue_refund."),
    );

    const allows = screen.getAllByRole("button", { name: "Allow" });
    act(() => [...allows, ...allows].forEach((allow) => allow.click()));
    expect(statuses()).toEqual(["sending", "sending"]);
    await untilStatuses("allowed", "allowed");
    expect(bodies()).toEqual([{ decision: "allow" }]);
    await waitFor(() => expect(liveText()).toBe("issue_refund: Allowed."));
  });

  test("so do two copies with a callback", () => {
    const onDecide = vi.fn(() => new Promise(() => {}));
    world().show(
      [1, 2].map((copy) => (
        <ApprovalCard key={copy} event={approvalRequested()} onDecide={onDecide} />
      )),
    );
    act(() => screen.getAllByRole("button", { name: "Allow" }).forEach((allow) => allow.click()));
    expect(statuses()).toEqual(["sending", "sending"]);
    expect(onDecide).toHaveBeenCalledOnce();
  });
});

describe("a call that is asked about again", () => {
  const again = (session, amount) =>
    session.requestApproval({ call_id: "a", arguments: { amount } });

  test("takes the old one's place in a list, and says that it changed", async () => {
    const { session, show } = world();
    const { event } = again(session, 1);
    session.requestApproval({ call_id: "b", arguments: { other: 0 } });
    show(
      <>
        <PendingRequests sessionId={session.id} />
        <RequestCard sessionId={session.id} event={event} />
      </>,
    );
    await untilStatuses("pending", "pending", "pending");
    again(session, 2);
    await untilStatuses("pending", "pending", "superseded");
    expect(rows()).toEqual([
      ["amount", "2"],
      ["other", "0"],
    ]);
    expect(cards()[0]).toHaveTextContent("The agent changed this request.");
  });

  test("starts with no failure, reason or idempotency key of the old one's", async () => {
    const { mock, session, show } = world({ client: { maxRetries: 0 } });
    again(session, 1);
    show(<PendingRequests sessionId={session.id} />);
    await untilStatuses("pending");
    press("Deny");
    fill("Reason", "Too much");
    press("Back");
    mock.failNext({ type: "status", status: 503, route: "settle" });
    press("Allow");
    await screen.findByRole("alert");

    again(session, 2);
    await untilStatuses("superseded", "pending");
    expect(cards()[0]).toHaveTextContent("Too much");
    expect(cards()[1].querySelector("[role=alert]")).toBeNull();
    press("Deny");
    expect(field("Reason")).toHaveValue("");
    press("Back");
    press("Allow");
    await untilStatuses("superseded", "allowed");
    expect(new Set(mock.posted.map(({ idempotencyKey }) => idempotencyKey)).size).toBe(2);
  });

  test("is not allowed by a press on the old one, though the stream has stalled unnoticed", async () => {
    const { session, show, bodies } = world();
    again(session, 1);
    show(<PendingRequests sessionId={session.id} />);
    await waitFor(() => expect(session.openStreams).toBe(1));
    session.stallStreams();
    again(session, 2);
    press("Allow");
    await untilStatuses("superseded", "pending");
    expect(cards()[0]).toHaveTextContent("Your answer did not apply");
    expect(bodies()).toEqual([]);
  });

  test("is not allowed by a retry of the old one's answer", async () => {
    const { mock, session, show } = world({ client: { maxStreams: 0, pollIntervalMs: 60_000 } });
    again(session, 1);
    show(<PendingRequests sessionId={session.id} />);
    await untilStatuses("pending");
    mock.failNext({ type: "status", status: 503, route: "settle" });
    const stop = mock.subscribe(() => {
      stop();
      again(session, 2);
    });
    press("Allow");
    await untilStatuses("superseded", "pending");
    expect(mock.posted.map(({ status }) => status)).toEqual([503]);
  });

  test("in the instant that the API cannot guard, the screen says where the answer went", async () => {
    const fetch = (url, init) => {
      if (init.method === "POST") again(session, 2);
      return mock.fetch(url, init);
    };
    const { mock, session, show } = world({
      client: { fetch, maxStreams: 0, pollIntervalMs: 60_000 },
    });
    const { event } = again(session, 1);
    show(<RequestCard sessionId={session.id} event={event} />);
    await untilStatuses("pending");
    press("Allow");
    expect(await screen.findByText(/Your answer went to the new request/)).toBeVisible();
    expect(statuses()).toEqual(["superseded"]);
  });

  test("with a callback, keeps neither the old outcome nor the old ending", async () => {
    const settledBy = approvalResolved({ seq: 2 });
    const first = approvalRequested({ seq: 1 });
    const { rerender } = render(<ApprovalCard event={first} onDecide={() => settledBy} />);
    press("Allow");
    await untilStatuses("allowed");
    rerender(
      <ApprovalCard
        event={approvalRequested({ seq: 3, arguments: {} })}
        settledBy={settledBy}
        onDecide={() => {}}
      />,
    );
    expect(statuses()).toEqual(["pending"]);
    expect(cards()[0]).toHaveTextContent("The agent changed this request.");
  });
});

describe("an event with no seq, built anew by the app,", () => {
  const card = (args) => (
    <ApprovalCard
      event={{ ...approvalRequested(), arguments: args, arguments_text: undefined }}
      onDecide={() => new Promise(() => {})}
    />
  );

  test.each([
    [{ a: 1, b: { c: [2], d: 3 } }, { b: { d: 3, c: [2] }, a: 1 }, "sending"],
    [{ a: 1 }, { a: 1, b: undefined }, "sending"],
    [{ a: 5 }, { a: "5" }, "pending"],
    [{ a: new Date(0) }, { a: new Date(1) }, "pending"],
    [JSON.parse('{"__proto__":1,"a":1}'), JSON.parse('{"__proto__":2,"a":1}'), "pending"],
    [{ a: 1, b: 2 }, { a: 2, b: 1 }, "pending"],
    [{ a: [1, 2] }, { a: [2, 1] }, "pending"],
    [{ a: [1] }, { a: { 0: 1 } }, "pending"],
    [{ a: { b: 1 } }, { b: { a: 1 } }, "pending"],
    [{ ab: "c" }, { a: "bc" }, "pending"],
    [{ a: {} }, {}, "pending"],
  ])("allowed as %j and then given as %j, is %s", (first, second, status) => {
    const { rerender } = render(card(first));
    press("Allow");
    rerender(card(second));
    expect(statuses()).toEqual([status]);
  });
});

describe("keys", () => {
  test("no shortcut allows, and Escape and unmounting send nothing", async () => {
    const { onDecide, unmount } = showApproval({});
    cards()[0].focus();
    await userEvent.keyboard("{Enter}{Control>}{Enter}{/Control}{Meta>}{Enter}{/Meta}ay{Escape}");
    button("Allow").focus();
    await userEvent.keyboard("{Control>}{Enter}{/Control}");
    press("Deny");
    await userEvent.keyboard("No{Enter}{Escape}");
    expect(button("Deny")).toHaveFocus();
    press("Deny");
    expect(field("Reason")).toHaveValue("No\n");
    unmount();
    await settleDown();
    expect(onDecide).not.toHaveBeenCalled();
  });

  test.each(["ctrlKey", "metaKey"])("Enter with %s sends a reason", (modifier) => {
    const { onDecide } = showApproval({});
    press("Deny");
    fill("Reason", "No.");
    fireEvent.keyDown(field("Reason"), { key: "Enter", [modifier]: true });
    expect(decisions(onDecide)).toEqual([{ decision: "deny", message: "No." }]);
  });

  test.each([{ isComposing: true }, { keyCode: 229 }])(
    "during an IME conversion (%j) they do nothing",
    (ime) => {
      const { onDecide } = showApproval({});
      press("Deny");
      fill("Reason", "へんきん");
      fireEvent.keyDown(field("Reason"), { key: "Enter", ctrlKey: true, ...ime });
      fireEvent.keyDown(field("Reason"), { key: "Escape", ...ime });
      expect(field("Reason")).toHaveValue("へんきん");
      expect(onDecide).not.toHaveBeenCalled();
    },
  );
});

describe("reasons", () => {
  test("one that was typed does not go with Allow", () => {
    const { onDecide } = showApproval({});
    press("Deny");
    fill("Reason", "Hmm");
    press("Back");
    press("Allow");
    expect(decisions(onDecide)).toStrictEqual([{ decision: "allow" }]);
  });

  test.each([
    [" \n\u3000", { decision: "deny" }],
    ["  No. \n", { decision: "deny", message: "  No. \n" }],
  ])("%j gives %j", (reason, body) => {
    const { onDecide } = showApproval({});
    press("Deny");
    fill("Reason", reason);
    press("Deny request");
    expect(decisions(onDecide)).toStrictEqual([body]);
  });

  test("a suggestion adds to what was typed, and sends nothing", () => {
    const tools = [{ server: "fn:billing", tool: "issue_refund", denyReasons: ["Too much"] }];
    const { onDecide } = showApproval({}, { tools });
    press("Deny");
    fill("Reason", "Sorry.");
    press("Too much");
    expect(field("Reason")).toHaveValue("Sorry.\nToo much");
    expect(onDecide).not.toHaveBeenCalled();
  });
});

describe("time left", () => {
  test("counts down on one timer, grows urgent, and never ends a request", async () => {
    vi.useFakeTimers();
    const created_at = new Date().toISOString();
    render(
      ["a", "b", "c"].map((call_id) => (
        <ApprovalCard
          key={call_id}
          event={approvalRequested({ call_id, created_at })}
          onDecide={() => {}}
        />
      )),
    );
    await pass(10_000);
    expect(vi.getTimerCount()).toBe(1);
    expect(screen.getAllByText("23 h left")[0]).not.toHaveAttribute("data-urgent");

    await pass((23 * 60 + 47) * 60_000 + 30_000);
    const [time] = screen.getAllByText("12 min left");
    expect(time).toHaveAttribute("data-urgent");
    expect(time.closest("[aria-live], [role=status], [role=alert], [role=timer]")).toBeNull();

    await pass(2 * 3_600_000);
    expect(screen.getAllByText("Expires soon")).toHaveLength(3);
    expect(statuses()).toEqual(["pending", "pending", "pending"]);
  });
});
