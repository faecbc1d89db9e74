import { act, fireEvent, render } from "@testing-library/react";
import { createRef } from "react";
import { Approval, Form } from "subako-kit";
import { approvalRequested, inputRequested } from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";

const BUTTONS = /^(Allow|Deny|Submit|Decline|Back|Confirm.*)$/;

describe("every part is one element that takes a ref, a class, props and asChild", () => {
  const approval = {
    event: approvalRequested(),
    askedAgain: "changed",
    tools: [{ server: "fn:billing", tool: "issue_refund", summary: () => "A line" }],
  };
  const form = { event: inputRequested(), askedAgain: "changed" };
  const failing = () => Promise.reject(new Error("Down"));
  const parts = [
    ...Object.keys(Approval).map((name) => [
      "Approval",
      name,
      Approval,
      { ...approval, onDecide: failing },
    ]),
    ...Object.keys(Form).map((name) => ["Form", name, Form, { ...form, onRespond: failing }]),
  ];

  test.each(parts)("%s.%s", async (_, name, kit, props) => {
    const { Root, [name]: Part } = kit;
    const [Open, Confirm] =
      kit === Form ? [Form.Decline, Form.ConfirmDecline] : [Approval.Deny, Approval.ConfirmDeny];
    for (const asChild of [false, true]) {
      const [ref, onMouseMove] = [createRef(), vi.fn()];
      const own = {
        ref,
        onMouseMove,
        asChild,
        className: "mine",
        "data-own": "",
        children: asChild ? <section className="child" /> : undefined,
      };
      const { unmount } = render(
        name === "Root" ? (
          <Root {...props} {...own} />
        ) : (
          <Root {...props} status={name === "Receipt" ? "voided" : undefined}>
            <Part {...own} {...(name === "Question" && { index: 0 })} />
            <Open>Step</Open>
            <Confirm>Step</Confirm>
          </Root>
        ),
      );
      // Some parts show only with the reason open, or after a failure.
      for (let steps = 0; steps < 2 && !ref.current; steps++) await act(async () => press("Step"));
      expect(ref.current).toBe(document.querySelector("[data-own]"));
      // An app's own button gets no look from the kit.
      const look = asChild && BUTTONS.test(name) ? "" : "(sbk-\\S+ )+";
      expect(ref.current.className).toMatch(new RegExp(`^${look}mine${asChild ? " child" : ""}$`));
      expect(ref.current.tagName === "SECTION").toBe(asChild);
      fireEvent.mouseMove(ref.current);
      expect(onMouseMove).toHaveBeenCalledOnce();
      unmount();
    }
  });
});
