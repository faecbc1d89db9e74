"use client";
import { useContext, useState } from "react";
import { useCard, type CardState } from "../card/use-card.js";
import { deniedBody, type Decision } from "../protocol/bodies.js";
import type { ApprovalRequested } from "../protocol/events.js";
import { SettingsContext, type Tool } from "../provider/settings.js";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import type { RequestProps } from "../provider/use-request.js";
import { useStore } from "../provider/use-store.js";
import { PressGuard, type Press } from "../ui/guard/press-guard.js";
import { callOf, type CallProblem, type CallWarning } from "./arguments/call.js";

/** What `useApproval`, `Approval.Root` and `ApprovalCard` take. */
export interface ApprovalOptions extends RequestProps<ApprovalRequested> {
  /**
   * Sends the decision yourself, with no provider. Return the `approval_resolved` event if you have
   * it. A rejection, or a `Response` that is not ok, is a failure.
   */
  onDecide?: ((decision: Decision, event: ApprovalRequested) => unknown) | undefined;
}

/** An approval, and what can be done with it. */
export interface ApprovalState extends CardState<ApprovalRequested> {
  /** Its entry in `tools`. */
  tool: Tool | undefined;
  /** The arguments as JSON: the wire's own text where the event has it. */
  argumentsText: string | undefined;
  /** Why the call cannot be shown. Allow is then off. */
  problem: CallProblem | undefined;
  warnings: readonly CallWarning[];
  /** Allows the call, unless the press came too soon. `allowProps` calls it for you. */
  allow: (press: Press) => void;
  /** Denies the call. The default reason is the one that has been typed. */
  deny: (reason?: string) => void;
  /** Spread on the Allow button, so that the guard can follow it. */
  allowProps: PressGuard["buttonProps"] & {
    type: "button";
    "aria-disabled": true | undefined;
    "aria-busy": true | undefined;
    onClick: (press: Press) => void;
  };
}

/** The logic of an approval with none of its look. Every safety rule holds here. */
export function useApproval(options: ApprovalOptions): ApprovalState {
  const { onDecide } = options;
  const { state, disabled, send } = useCard(options, {
    type: "approval_requested",
    onSend: onDecide && ((reply) => "decision" in reply && onDecide(reply, options.event)),
    reasonBody: deniedBody,
  });
  const { event, reason, status } = state;
  const tools = useContext(SettingsContext).tools;
  const isThisTool = ({ server, tool }: Tool) => server === event.server && tool === event.tool;

  const call = state.open ? callOf(event) : undefined;
  const shown = call?.problem ? undefined : call;
  const allowable = !disabled && !reason.open && shown !== undefined;
  const [guard] = useState(() => new PressGuard());
  const held = useStore(guard, true);
  useIsomorphicLayoutEffect(
    () => (allowable ? guard.start() : undefined),
    [guard, allowable, state.key],
  );

  const allow = (press: Press) => {
    if (allowable && guard.accepts(press)) send({ decision: "allow" });
  };
  return {
    ...state,
    tool: options.tools?.find(isThisTool) ?? tools?.find(isThisTool),
    argumentsText: shown?.text,
    problem: call?.problem,
    warnings: shown?.warnings ?? [],
    allow,
    deny: (text = reason.text) => send(deniedBody(text)),
    allowProps: {
      ...guard.buttonProps,
      type: "button",
      "aria-disabled": !allowable || held || undefined,
      "aria-busy": status === "sending" || undefined,
      onClick: allow,
    },
  };
}
