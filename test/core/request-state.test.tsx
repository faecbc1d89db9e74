import { act, render, screen, waitFor } from "@testing-library/react";
import { ApprovalCard, PendingRequests, RequestCard } from "subako-kit";
import { approvalRequested, approvalResolved } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { cards, field, liveText, rows, statuses, untilStatuses } from "../support/queries.js";
import { setup } from "../support/setup.js";

describe("one answer", () => {
  test("two presses on two copies of a request post once, and both copies show it", async () => {
    const { session, show, bodies } = setup();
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
    setup().show(
      [1, 2].map((copy) => (
        <ApprovalCard key={copy} event={approvalRequested()} onDecide={onDecide} />
      )),
    );
    act(() => screen.getAllByRole("button", { name: "Allow" }).forEach((allow) => allow.click()));
    expect(statuses()).toEqual(["sending", "sending"]);
    expect(onDecide).toHaveBeenCalledOnce();
  });
});

describe("a call that is requested again", () => {
  const requestCall = (session, amount) =>
    session.requestApproval({ call_id: "a", arguments: { amount } });

  test("takes the old one's place in a list, and says that it changed", async () => {
    const { session, show } = setup();
    const { event } = requestCall(session, 1);
    session.requestApproval({ call_id: "b", arguments: { other: 0 } });
    show(
      <>
        <PendingRequests sessionId={session.id} />
        <RequestCard sessionId={session.id} event={event} />
      </>,
    );
    await untilStatuses("pending", "pending", "pending");
    requestCall(session, 2);
    await untilStatuses("pending", "pending", "superseded");
    expect(rows()).toEqual([
      ["amount", "2"],
      ["other", "0"],
      // The card that the app keeps on the old event holds still, with the old call.
      ["amount", "1"],
    ]);
    expect(cards()[0]).toHaveTextContent("The agent changed this request.");
  });

  test("starts with no failure, reason or idempotency key of the old one's", async () => {
    const { mock, session, show } = setup({ client: { maxRetries: 0 } });
    requestCall(session, 1);
    show(<PendingRequests sessionId={session.id} />);
    await untilStatuses("pending");
    press("Deny");
    fill("Reason", "Too much");
    press("Back");
    mock.failNext({ type: "status", status: 503, route: "settle" });
    press("Allow");
    await screen.findByRole("alert");

    requestCall(session, 2);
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
    const { session, show, bodies } = setup();
    requestCall(session, 1);
    show(<PendingRequests sessionId={session.id} />);
    await waitFor(() => expect(session.openStreams).toBe(1));
    session.stallStreams();
    requestCall(session, 2);
    press("Allow");
    await untilStatuses("superseded", "pending");
    expect(cards()[0]).toHaveTextContent("Your answer did not apply");
    expect(bodies()).toEqual([]);
  });

  test("is not allowed by a retry of the old one's answer", async () => {
    const { mock, session, show } = setup({ client: { maxStreams: 0, pollIntervalMs: 60_000 } });
    requestCall(session, 1);
    show(<PendingRequests sessionId={session.id} />);
    await untilStatuses("pending");
    mock.failNext({ type: "status", status: 503, route: "settle" });
    const stop = mock.subscribe(() => {
      stop();
      requestCall(session, 2);
    });
    press("Allow");
    await untilStatuses("superseded", "pending");
    expect(mock.posted.map(({ status }) => status)).toEqual([503]);
  });

  test("in the instant that the API cannot guard, the screen says where the answer went", async () => {
    const fetch = (url, init) => {
      if (init.method === "POST") requestCall(session, 2);
      return mock.fetch(url, init);
    };
    const { mock, session, show } = setup({
      client: { fetch, maxStreams: 0, pollIntervalMs: 60_000 },
    });
    const { event } = requestCall(session, 1);
    show(<RequestCard sessionId={session.id} event={event} />);
    await untilStatuses("pending");
    press("Allow");
    expect(await screen.findByText(/Your answer went to the new request/)).toBeVisible();
    expect(statuses()).toEqual(["superseded"]);
  });

  test("with a callback, keeps neither the old outcome nor the old settledBy", async () => {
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
