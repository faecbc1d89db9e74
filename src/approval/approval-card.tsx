"use client";
import { forwardRef } from "react";
import type { PartProps } from "../ui/part.js";
import type { ApprovalOptions } from "./use-approval.js";
import * as Approval from "./parts.js";

/** The props of `ApprovalCard`. */
export interface ApprovalCardProps
  extends ApprovalOptions, Omit<PartProps, "asChild" | "children"> {}

/** Shows a tool call that waits for approval, sends the decision, and then shows how it ended. */
export const ApprovalCard = /* @__PURE__ */ forwardRef<HTMLDivElement, ApprovalCardProps>(
  function ApprovalCard(props, ref) {
    return (
      <Approval.Root {...props} ref={ref}>
        <Approval.Header />
        <Approval.Title />
        <Approval.Summary />
        <Approval.Warnings />
        <Approval.Arguments />
        <Approval.Reason />
        <Approval.Receipt />
        <Approval.Actions>
          <Approval.Alert />
          <Approval.Deny />
          <Approval.Allow />
          <Approval.Back />
          <Approval.ConfirmDeny />
        </Approval.Actions>
      </Approval.Root>
    );
  },
);
