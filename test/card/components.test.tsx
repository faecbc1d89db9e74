import { fireEvent, render, screen } from "@testing-library/react";
import { createRef } from "react";
import {
  Approval,
  PendingRequests,
  RequestCard,
  RequestHistory,
  SubakoKitProvider,
  useApproval,
} from "subako-kit";
import { approvalRequested, selectQuestion, textQuestion } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { fill, pick, press } from "../support/actions.js";
import { button, field, untilStatuses } from "../support/queries.js";
import { refundTool } from "../support/render-card.js";
import { setup } from "../support/setup.js";

describe("a part", () => {
  const stop = (event) => event.preventDefault();

  test.each([
    ["its own", <Approval.Allow key="" onClick={stop} />],
    [
      "its child's",
      <Approval.Allow key="" asChild>
        <button onClick={stop}>Allow</button>
      </Approval.Allow>,
    ],
  ])("sends nothing if %s handler calls preventDefault", (_, allow) => {
    const onDecide = vi.fn();
    render(
      <Approval.Root event={approvalRequested()} onDecide={onDecide}>
        {allow}
      </Approval.Root>,
    );
    press("Allow");
    expect(onDecide).not.toHaveBeenCalled();
  });

  test("with asChild paints nothing on the app's button, and guards it though it drops its ref", () => {
    const Own = ({ ref: _ref, ...props }) => <button {...props} />;
    const ref = createRef();
    render(
      <Approval.Root event={approvalRequested()} onDecide={vi.fn()}>
        <Approval.Allow asChild ref={ref}>
          <Own />
        </Approval.Allow>
      </Approval.Root>,
    );
    expect(button("Allow").matches("[class], [data-variant]")).toBe(false);
    expect(button("Allow")).toHaveAttribute("aria-disabled", "true");
    expect(ref.current).toBe(button("Allow"));
  });
});

describe("components", () => {
  const Choice = ({ label, description: _description, ...props }) => (
    <label data-own="">
      <input {...props} />
      {label}
    </label>
  );
  const components = {
    Button: ({ variant, busy, ...props }) => <button {...props} data-own={`${variant} ${busy}`} />,
    Input: (props) => <input {...props} data-own="" />,
    Textarea: (props) => <textarea {...props} data-own="" />,
    Radio: Choice,
    Checkbox: Choice,
  };

  test("draw every button, field and choice, with no class of the kit's", async () => {
    const { session, show } = setup();
    session.requestApproval({ arguments: { body: "line\n".repeat(200) } });
    session.requestInput({ questions: [selectQuestion({ allow_other: true }), textQuestion()] });
    show(
      <>
        <PendingRequests sessionId={session.id} />
        <RequestHistory sessionId={session.id} />
      </>,
      { components },
    );
    await untilStatuses("pending", "pending");
    pick("Other");
    press("Deny");
    expect(field("Reason")).toHaveFocus();
    const stock = [...document.querySelectorAll("button, input, textarea")].filter(
      (control) => control.className || !control.closest("[data-own]"),
    );
    expect(stock.map(({ className }) => className)).toEqual(["sbk-toggle"]);

    fill("Other answer", "Fri");
    press("Submit");
    await screen.findByText("Enter an answer.");
    expect(field("Your name")).toHaveFocus();
  });

  test("tell a Button its variant, and that it is busy", () => {
    render(
      <SubakoKitProvider components={components} tools={refundTool({ danger: true })}>
        <RequestCard event={approvalRequested()} onDecide={() => new Promise(() => {})} />
      </SubakoKitProvider>,
    );
    press("Allow");
    expect(["Allow", "Deny", "Copy"].map((name) => button(name).dataset.own)).toEqual([
      "danger true",
      "secondary false",
      "quiet false",
    ]);
  });

  test("give a list the app's own card", async () => {
    const { session, show } = setup();
    const ApprovalCard = (props) => {
      const { rootProps, allowProps } = useApproval(props);
      return (
        <div {...rootProps}>
          <button {...allowProps}>Go</button>
        </div>
      );
    };
    const { settled } = session.requestApproval();
    show(<PendingRequests sessionId={session.id} />, { components: { ApprovalCard } });
    fireEvent.click(await screen.findByText("Go"));
    expect(await settled).toMatchObject({ decision: "allow" });
    await untilStatuses("allowed");
  });
});
