// A call in a few words, for a card, a receipt or a row of the inbox.
import type { ReactNode } from "react";
import type { ApprovalRequested } from "../protocol/events.js";
import { requestId } from "../protocol/identity.js";
import { useFaultReporter } from "../provider/faults.js";
import { useCardLocale } from "../provider/settings.js";
import type { Tool } from "../provider/tool.js";
import { ErrorBoundary, tryCall } from "../ui/error-boundary.js";
import { shorten } from "../ui/text/lines.js";
import { MarkedText } from "../ui/text/marked-text.js";
import { Name } from "../ui/text/name.js";
import { describeArguments } from "./arguments/describe-call.js";
import { inspectCall } from "./tools/inspect-call.js";

const LONGEST_NAME = 64;
const LONGEST_LINE = 160;

export interface DescribedCall {
  event: ApprovalRequested;
  sessionId: string | undefined;
  tool: Tool | undefined;
}

/** The tool's summary of a call. There is none where it could contradict the call, or where it throws. */
export function summarizeCall(
  { event, tool }: Omit<DescribedCall, "sessionId">,
  onError?: (error: unknown) => void,
): ReactNode {
  const args = tool?.summary && inspectCall(event, tool).getArgs();
  return args && tryCall(() => tool.summary?.(args), onError);
}

/** The same, ready to draw, while it `isWanted`. */
export function useSummary(
  call: DescribedCall,
  isWanted: boolean,
  drawText: (text: string) => ReactNode,
): ReactNode {
  const reportFault = useFaultReporter(call);
  const onError = (cause: unknown) => reportFault("tool_failed", call.event.tool, cause, "summary");
  const summary = isWanted ? summarizeCall(call, onError) : undefined;
  if (summary === undefined || summary === null) return null;
  if (typeof summary === "string") return drawText(summary);
  return (
    <ErrorBoundary key={requestId(call.event)} onError={onError}>
      {summary}
    </ErrorBoundary>
  );
}

/** The tool's title, or else its name. */
export function CallTitle({ event, tool }: DescribedCall) {
  return (
    tool?.title ?? (
      <code className="sbk-code" dir="ltr" translate="no">
        <Name text={shorten(event.tool, LONGEST_NAME)} />
      </code>
    )
  );
}

/** The tool's summary, or else the call's first arguments. */
export function CallLine(call: DescribedCall) {
  const { messages } = useCardLocale();
  const summary = useSummary(call, true, (text) => (
    <MarkedText text={shorten(text, LONGEST_LINE)} />
  ));
  return (
    summary ?? (
      <span translate="no">
        <MarkedText
          text={shorten(describeArguments(call.event, call.tool, messages), LONGEST_LINE)}
          variant="code"
        />
      </span>
    )
  );
}
