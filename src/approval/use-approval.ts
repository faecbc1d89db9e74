"use client";
import { useContext, useEffect } from "react";
import { useCard, type CardState } from "../card/use-card.js";
import { deniedBody, type Decision } from "../protocol/bodies.js";
import type { ApprovalRequested } from "../protocol/events.js";
import { useFaultReporter } from "../provider/faults.js";
import { SettingsContext } from "../provider/settings.js";
import type { Tool } from "../provider/tool.js";
import type { RequestProps } from "../provider/use-request.js";
import type { Press } from "../ui/guard/press-guard.js";
import type { CardButtonProps } from "../ui/guard/use-press-guard.js";
import type { CallProblem, CallWarning } from "./arguments/call.js";
import { describeCall } from "./arguments/describe-call.js";
import { findTool } from "./tools/find-tool.js";
import { inspectCall, isDangerous } from "./tools/inspect-call.js";
import { useBeforeAllow } from "./tools/use-before-allow.js";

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
  /** Its definition in `tools`. */
  tool: Tool | undefined;
  /** Its tool's `danger`, for this call. */
  danger: boolean;
  /** Its tool's `beforeAllow` is open. */
  confirming: boolean;
  /** The arguments as JSON: the wire's own text where the event has it. Secrets are not masked. */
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
  const sharedTools = useContext(SettingsContext).tools;
  const tools = [...(options.tools ?? []), ...(sharedTools ?? [])];
  const { state, controller, disabled, send, guard } = useCard(options, {
    type: "approval_requested",
    onSend: onDecide && ((reply) => "decision" in reply && onDecide(reply, options.event)),
    reasonBody: deniedBody,
    describe: (event, locale) => describeCall(event, findTool(tools, event), locale.messages),
  });
  const { event, reason, status } = state;
  const tool = findTool(tools, event);
  const inspection = state.open || state.held ? inspectCall(event, tool) : undefined;

  const reportFault = useFaultReporter(state);
  useEffect(() => {
    if (inspection?.isRefused) reportFault("tool_args_invalid", event.tool, inspection.refusal, "");
  });

  const isAllowable = !disabled && !reason.open && inspection?.call !== undefined;
  const beforeAllow = tool?.beforeAllow;
  const { startAllow, confirming } = useBeforeAllow(controller, {
    isAllowable,
    confirm:
      beforeAllow && ((signal) => beforeAllow({ args: inspection?.getArgs(), event, signal })),
    onError: (cause) => reportFault("tool_failed", event.tool, cause),
    send: () => send({ decision: "allow" }),
  });
  return {
    ...state,
    tool,
    danger:
      !!tool &&
      !!inspection &&
      isDangerous(tool, inspection, (cause) =>
        reportFault("tool_failed", event.tool, cause, "danger"),
      ),
    confirming,
    argumentsText: inspection?.call?.text,
    problem: inspection?.problem,
    warnings: inspection?.warnings ?? [],
    allow(press) {
      if (isAllowable && !confirming && guard.accepts(press)) startAllow();
    },
    deny: (text = reason.text) => send(deniedBody(text)),
    allowProps: guard.getButtonProps("allow", {
      onPress: startAllow,
      disabled: !isAllowable || confirming,
      busy: confirming || (status === "sending" && state.answer === "allow"),
    }),
  };
}
