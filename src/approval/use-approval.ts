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

/** The options of `useApproval`, which are also props of `Approval.Root` and `ApprovalCard`. */
export interface ApprovalOptions extends RequestProps<ApprovalRequested> {
  /**
   * Send the decision yourself, without a provider. Return the `approval_resolved` event if you
   * have it. A rejected promise, or a `Response` that is not ok, counts as a failure.
   */
  onDecide?: ((decision: Decision, event: ApprovalRequested) => unknown) | undefined;
}

/** The state and actions of an approval. */
export interface ApprovalState extends CardState<ApprovalRequested> {
  /** The matching definition in `tools`. */
  tool: Tool | undefined;
  /** Whether the tool's `danger` option marks this call as dangerous. */
  danger: boolean;
  /** Whether the tool's `beforeAllow` is running. */
  confirming: boolean;
  /**
   * The arguments as JSON: the server's exact text, if the event has it, with a mask in place of each
   * `secretView` value. The real values are in `event`.
   */
  argumentsText: string | undefined;
  /** Why the call cannot be shown. Allow is then disabled. */
  problem: CallProblem | undefined;
  /** Warnings to show before the user allows the call. */
  warnings: readonly CallWarning[];
  /** Allows the call, unless the press came too soon. `allowProps` calls it for you. */
  allow: (press: Press) => void;
  /** Denies the call. Without a `reason`, it sends the text of the reason field. */
  deny: (reason?: string) => void;
  /** Spread on the Allow button. They protect it from accidental presses. */
  allowProps: CardButtonProps;
}

/** Returns the state and actions of an approval, for your own UI. All safety checks still apply. */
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
    argumentsText: inspection?.fields.maskedText,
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
