"use client";
import { forwardRef } from "react";
import { ApprovalCard, type ApprovalCardProps } from "../approval/approval-card.js";
import { FormRenderer, type FormRendererProps } from "../form/form-renderer.js";
import type { RequestedEvent } from "../protocol/events.js";

/** The props of `RequestCard`: those of both cards. */
export interface RequestCardProps
  extends Omit<ApprovalCardProps, "event">, Omit<FormRendererProps, "event"> {
  /** An `approval_requested` or an `input_requested`. */
  event: RequestedEvent;
}

/** An `ApprovalCard` or a `FormRenderer`, whichever the event calls for. */
export const RequestCard = /* @__PURE__ */ forwardRef<HTMLDivElement, RequestCardProps>(
  function RequestCard({ event, ...props }, ref) {
    // Anything else, even null, gets an approval card that says it cannot be read.
    return event?.type === "input_requested" ? (
      <FormRenderer {...props} event={event} ref={ref} />
    ) : (
      <ApprovalCard {...props} event={event} ref={ref} />
    );
  },
);
