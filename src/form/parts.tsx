"use client";
import { forwardRef } from "react";
import { Actions as CardActions } from "../card/actions.js";
import { AskedAgain, button, confirmButton, isChoosing, useReasonField } from "../card/parts.js";
import { ReceiptBody } from "../card/receipt.js";
import { renderRoot } from "../card/root.js";
import { TimeLeft } from "../card/time.js";
import { Icon } from "../ui/icon.js";
import { Warning } from "../ui/note.js";
import { part, type PartProps } from "../ui/part.js";
import { AnswerList, PromptList } from "./answer-list.js";
import { FormContext, useInputFormState } from "./context.js";
import { Question } from "./question.js";
import { useInputForm, type FormOptions } from "./use-input-form.js";

export { Alert } from "../card/alert.js";
export { Back } from "../card/parts.js";
export { Question };

/**
 * Provides the form's state to the parts inside it. It also takes `FormOptions`. It is not a
 * `<form>`, so you can put it inside one.
 */
export const Root = /* @__PURE__ */ forwardRef<HTMLDivElement, FormOptions & PartProps>(
  function FormRoot(props, ref) {
    const form = useInputForm(props);
    const own = { "data-folded": form.folded || undefined };
    return (
      <FormContext.Provider value={form}>{renderRoot(form, own, props, ref)}</FormContext.Provider>
    );
  },
);

/** The number of questions and the time left, with a button that collapses the form. */
export const Header = /* @__PURE__ */ part("Form.Header", "div", () => {
  const { open, held, event, readOnly, folded, setFolded, locale } = useInputFormState();
  if (held) {
    const count = locale.messages.questions(event.request.questions.length);
    return {
      className: "sbk-header",
      children: (
        <>
          <Icon name="chat" />
          <span>{count}</span>
        </>
      ),
    };
  }
  const children = (
    <>
      <div className="sbk-heading">
        <button
          type="button"
          className="sbk-toggle"
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        >
          <Icon name="chat" />
          <span>{locale.messages.formHeading(event.request.questions.length)}</span>
          <Icon name="chevron" className="sbk-chevron" />
        </button>
        {readOnly && <span className="sbk-tag">{locale.messages.viewOnly}</span>}
      </div>
      <TimeLeft createdAt={event.created_at} />
    </>
  );
  return open ? { className: "sbk-header", children } : null;
});

/** Warns if the form has changed, or cannot be read. */
export const Warnings = /* @__PURE__ */ part("Form.Warnings", "div", () => {
  const { open, folded, askedAgain, event, locale } = useInputFormState();
  const children = (
    <>
      <AskedAgain />
      {event.unreadable && <Warning text={locale.messages.formUnreadable} />}
    </>
  );
  return open && !folded && (askedAgain ?? event.unreadable)
    ? { className: "sbk-stack", children }
    : null;
});

/** Every `Form.Question`, in order. */
export const Questions = /* @__PURE__ */ part("Form.Questions", "div", () => {
  const { open, held, status, settledBy, folded, key, availability } = useInputFormState();
  // Not its fields: what was typed into them may not be what the log has.
  if (held) {
    const children = status === "submitted" && settledBy ? <AnswerList /> : <PromptList />;
    return { className: "sbk-questions", children };
  }
  const children = availability.map((_, index) => <Question key={key + index} index={index} />);
  return open && children.length > 0
    ? { className: "sbk-questions", hidden: folded, children }
    : null;
});

/** The text field for the reason to decline. */
export const Reason = /* @__PURE__ */ part("Form.Reason", "div", () => {
  const field = useReasonField();
  return useInputFormState().folded ? null : field;
});

/** The row of buttons. It shows only while there is something to press. */
export const Actions = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps>(
  function FormActions(props, ref) {
    return useInputFormState().folded ? null : <CardActions {...props} ref={ref} />;
  },
);

/** Sends the answers. If no question can be shown, its label is "Ask another way". */
export const Submit = /* @__PURE__ */ part("Form.Submit", "button", () => {
  const form = useInputFormState();
  const { event, availability, submitProps, locale } = form;
  if (!isChoosing(form) || event.unreadable) return null;
  const nothingToShow = availability.every((each) => each === "unsupported");
  return button(
    "primary",
    submitProps,
    locale.messages[nothingToShow ? "askAnotherWay" : "submit"],
  );
});

/** Opens the reason field. It sends nothing. */
export const Decline = /* @__PURE__ */ part("Form.Decline", "button", () => {
  const form = useInputFormState();
  const { reason, event, locale } = form;
  const variant = event.unreadable ? "secondary" : "quiet";
  return isChoosing(form) ? button(variant, reason.openerProps, locale.messages.decline) : null;
});

/** Declines the form, with its reason. */
export const ConfirmDecline = /* @__PURE__ */ part("Form.ConfirmDecline", "button", () => {
  const form = useInputFormState();
  return confirmButton(form, form.locale.messages.confirmDecline);
});

/** How the form ended, with each answer. */
export const Receipt = /* @__PURE__ */ part("Form.Receipt", "div", () => {
  const { open, key, event, locale } = useInputFormState();
  const subject = !event.unreadable && locale.messages.questions(event.request.questions.length);
  const children = (
    <ReceiptBody key={key} subject={subject} details={<PromptList />}>
      <AnswerList />
    </ReceiptBody>
  );
  return open ? null : { className: "sbk-receipt", children };
});
