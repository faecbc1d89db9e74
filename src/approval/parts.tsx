"use client";
import { forwardRef } from "react";
import { AskedAgain, button, confirmButton, isChoosing, useReasonField } from "../card/parts.js";
import { ReceiptBody } from "../card/receipt.js";
import { renderRoot } from "../card/root.js";
import { TimeLeft } from "../card/time.js";
import { Icon } from "../ui/icon.js";
import { part, type PartProps } from "../ui/part.js";
import { SafeText } from "../ui/text/safe-text.js";
import { CallArguments, CallDetails, CallName, CallWarnings } from "./call-parts.js";
import { CallLine, CallTitle, useSummary } from "./call-summary.js";
import { ApprovalContext, useApprovalState } from "./context.js";
import { useApproval, type ApprovalOptions } from "./use-approval.js";

export { Actions } from "../card/actions.js";
export { Alert } from "../card/alert.js";
export { Back } from "../card/parts.js";

/** Provides the approval's state to the parts inside it. It also takes `ApprovalOptions`. */
export const Root = /* @__PURE__ */ forwardRef<HTMLDivElement, ApprovalOptions & PartProps>(
  function ApprovalRoot(props, ref) {
    const approval = useApproval(props);
    const own = {
      "data-danger": approval.danger || undefined,
    };
    return (
      <ApprovalContext.Provider value={approval}>
        {renderRoot(approval, own, props, ref)}
      </ApprovalContext.Provider>
    );
  },
);

/** "Approval needed", and the time left. */
export const Header = /* @__PURE__ */ part("Approval.Header", "div", () => {
  const { open, held, event, danger, readOnly, locale } = useApprovalState();
  const children = (
    <>
      <Icon name="shield" />
      <div className="sbk-heading">
        <span>{open ? locale.messages.approvalNeeded : locale.messages.approval}</span>
        {danger && (
          <span className="sbk-tag" data-tone="danger">
            {locale.messages.dangerous}
          </span>
        )}
        {readOnly && <span className="sbk-tag">{locale.messages.viewOnly}</span>}
      </div>
      {open && <TimeLeft createdAt={event.created_at} />}
    </>
  );
  return open || held ? { className: "sbk-header", children } : null;
});

/** The tool's real name and its server, under the title from `tools` if it has one. */
export const Title = /* @__PURE__ */ part("Approval.Title", "div", () => {
  const { open, held, tool, event } = useApprovalState();
  const children = (
    <>
      {tool?.title && <div className="sbk-headline">{tool.title}</div>}
      <CallName />
    </>
  );
  return (open || held) && (event.tool || !event.unreadable)
    ? { className: "sbk-title", children }
    : null;
});

/** The summary from `tools`. */
export const Summary = /* @__PURE__ */ part("Approval.Summary", "div", () => {
  const approval = useApprovalState();
  const children = useSummary(approval, approval.open || approval.held, (text) => (
    <SafeText lines={6}>{text}</SafeText>
  ));
  return children === null ? null : { className: "sbk-summary", children };
});

/** Warns if the call has changed, has hidden characters, repeats a key, or cannot be shown. */
export const Warnings = /* @__PURE__ */ part("Approval.Warnings", "div", () => {
  const { open, held, askedAgain, problem, warnings } = useApprovalState();
  const children = (
    <>
      <AskedAgain />
      <CallWarnings />
    </>
  );
  const any = askedAgain ?? problem ?? warnings[0];
  return (open || held) && any ? { className: "sbk-stack", children } : null;
});

/** The real arguments, with a JSON view and Copy. */
export const Arguments = /* @__PURE__ */ part("Approval.Arguments", "div", () => {
  const { open, held, problem } = useApprovalState();
  return (open || held) && !problem
    ? { className: "sbk-inset", children: <CallArguments /> }
    : null;
});

/** The text field for the reason to deny, with the tool's `denyReasons` as suggestions. */
export const Reason = /* @__PURE__ */ part("Approval.Reason", "div", () =>
  useReasonField(useApprovalState().tool?.denyReasons),
);

/** Allows the call. It has `aria-disabled` whenever a press would be ignored. */
export const Allow = /* @__PURE__ */ part("Approval.Allow", "button", () => {
  const approval = useApprovalState();
  const { danger, allowProps, locale } = approval;
  const variant = danger ? "danger" : "primary";
  return isChoosing(approval) ? button(variant, allowProps, locale.messages.allow) : null;
});

/** Opens the reason field. It sends nothing. */
export const Deny = /* @__PURE__ */ part("Approval.Deny", "button", () => {
  const approval = useApprovalState();
  const { reason, locale } = approval;
  return isChoosing(approval)
    ? button("secondary", reason.openerProps, locale.messages.deny)
    : null;
});

/** Sends the denial, with its reason. */
export const ConfirmDeny = /* @__PURE__ */ part("Approval.ConfirmDeny", "button", () => {
  const approval = useApprovalState();
  return confirmButton(approval, approval.locale.messages.confirmDeny);
});

/** How the approval ended. It opens to show the call and its result. */
export const Receipt = /* @__PURE__ */ part("Approval.Receipt", "div", () => {
  const { open, key, event, sessionId, tool } = useApprovalState();
  const call = { event, sessionId, tool };
  const children = (
    <ReceiptBody
      key={key}
      subject={<CallTitle {...call} />}
      line={<CallLine {...call} />}
      details={<CallDetails />}
    />
  );
  return open ? null : { className: "sbk-receipt", children };
});
