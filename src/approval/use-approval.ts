"use client";
import { useContext } from "react";
import { useCard, type CardState } from "../card/use-card.js";
import { deniedBody, type Decision } from "../protocol/bodies.js";
import type { ApprovalRequested } from "../protocol/events.js";
import { SettingsContext, type Tool } from "../provider/settings.js";
import type { RequestProps } from "../provider/use-request.js";
import type { Press } from "../ui/guard/press-guard.js";
import type { CardButtonProps } from "../ui/guard/use-press-guard.js";
import { callOf, type CallProblem, type CallWarning } from "./arguments/call.js";
import { describeCall } from "./arguments/describe-call.js";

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
  allowProps: CardButtonProps;
}

/** The logic of an approval with none of its look. Every safety rule holds here. */
export function useApproval(options: ApprovalOptions): ApprovalState {
  const { onDecide } = options;
  const { state, disabled, send, guard } = useCard(options, {
    type: "approval_requested",
    onSend: onDecide && ((reply) => "decision" in reply && onDecide(reply, options.event)),
    reasonBody: deniedBody,
    describe: describeCall,
  });
  const { event, reason, status } = state;
  const tools = useContext(SettingsContext).tools;
  const isThisTool = ({ server, tool }: Tool) => server === event.server && tool === event.tool;

  const call = state.open || state.held ? callOf(event) : undefined;
  const shown = call?.problem ? undefined : call;
  const allowable = !disabled && !reason.open && shown !== undefined;
  const sendAllow = () => send({ decision: "allow" });

  const allow = (press: Press) => {
    if (allowable && guard.accepts(press)) sendAllow();
  };
  return {
    ...state,
    tool: options.tools?.find(isThisTool) ?? tools?.find(isThisTool),
    argumentsText: shown?.text,
    problem: call?.problem,
    warnings: shown?.warnings ?? [],
    allow,
    deny: (text = reason.text) => send(deniedBody(text)),
    allowProps: guard.getButtonProps("allow", {
      onPress: sendAllow,
      disabled: !allowable,
      busy: status === "sending" && state.answer === "allow",
    }),
  };
}
