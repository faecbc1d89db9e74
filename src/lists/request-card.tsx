"use client";
import { forwardRef, useContext } from "react";
import { ApprovalCard, type ApprovalCardProps } from "../approval/approval-card.js";
import { FormRenderer, type FormRendererProps } from "../form/form-renderer.js";
import type { RequestedEvent } from "../protocol/events.js";
import { ComponentsContext } from "../provider/settings.js";

/** The props of `RequestCard`: those of both cards. */
export interface RequestCardProps
  extends Omit<ApprovalCardProps, "event">, Omit<FormRendererProps, "event"> {
  /** An `approval_requested` or an `input_requested`. */
  event: RequestedEvent;
}

/**
 * Renders an `ApprovalCard` or a `FormRenderer` by the event's type, or your own from `components`.
 */
export const RequestCard = /* @__PURE__ */ forwardRef<HTMLDivElement, RequestCardProps>(
  function RequestCard({ event, ...props }, ref) {
    const components = useContext(ComponentsContext);
    // An app's card need not take a ref, and is given one only if the app has passed one.
    const own = ref ? { ...props, ref } : props;
    const { FormRenderer: Form = FormRenderer, ApprovalCard: Approval = ApprovalCard } = components;
    // Anything else, even null, gets an approval card that says it cannot be read.
    return event?.type === "input_requested" ? (
      <Form {...own} event={event} />
    ) : (
      <Approval {...own} event={event} />
    );
  },
);
