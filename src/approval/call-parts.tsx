// The pieces that show a call, on a waiting card and in an opened receipt alike.
import { useMemo } from "react";
import { textOf, type ToolResult } from "../protocol/events.js";
import { useFaultReporter } from "../provider/faults.js";
import { useLatestCallback } from "../provider/use-latest.js";
import { Warning } from "../ui/note.js";
import { FoldedText } from "../ui/text/folded-text.js";
import { Name } from "../ui/text/name.js";
import { callOf } from "./arguments/call.js";
import { ArgumentsViewer } from "./arguments/viewer.js";
import { useApprovalState } from "./context.js";
import { inspectCall } from "./tools/inspect-call.js";

export function CallName() {
  const { event } = useApprovalState();
  return (
    <>
      <code className="sbk-tool" dir="ltr" translate="no">
        <Name text={event.tool} />
      </code>{" "}
      {event.server && (
        <code className="sbk-server" dir="ltr" translate="no">
          <Name text={event.server} />
        </code>
      )}
    </>
  );
}

export function CallWarnings() {
  const { event, tool, locale } = useApprovalState();
  const { problem, warnings } = inspectCall(event, tool);
  return (problem ? [problem] : warnings).map((name) => (
    <Warning key={name} text={locale.messages[name]} />
  ));
}

export function CallArguments() {
  const approval = useApprovalState();
  const { event, key, tool, locale } = approval;
  const reportFault = useFaultReporter(approval);
  const onViewError = useLatestCallback((cause: unknown, path: string) =>
    reportFault("tool_failed", event.tool, cause, `fields.${path}`),
  );
  const { call, fields, isRefused } = inspectCall(event, tool);
  if (!call) return null;
  return (
    <ArgumentsViewer
      key={key}
      {...{ call, fields, isRefused, locale, onViewError }}
      toolFields={tool?.fields}
    />
  );
}

/** What a call gave back, with any of its secrets masked. */
function CallResult({ result }: { result: ToolResult }) {
  const { event, tool, locale } = useApprovalState();
  const { fields } = inspectCall(event, tool);
  const { attachment } = locale.messages;
  const output = useMemo(
    () => fields.maskIn(result.content.map((block) => textOf(block) ?? attachment).join("\n")),
    [fields, result, attachment],
  );
  if (!output) return null;
  return (
    <div className="sbk-code sbk-text" translate="no">
      <FoldedText text={output} room={12} owner={result} />
    </div>
  );
}

/** What an opened receipt shows: the call, and what came of it. */
export function CallDetails() {
  const { event, status, result, noResult, locale } = useApprovalState();
  const { messages } = locale;
  return (
    <>
      <div className="sbk-title">
        <CallName />
      </div>
      <CallWarnings />
      {!callOf(event).problem && (
        <div className="sbk-inset">
          <CallArguments />
        </div>
      )}
      {status === "allowed" && !noResult && (
        <div className="sbk-inset">
          <div className="sbk-muted">{result ? messages.result : messages.noResult}</div>
          {result && <CallResult result={result} />}
        </div>
      )}
    </>
  );
}
