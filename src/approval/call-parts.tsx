// The pieces that show a call, on a waiting card and in an opened receipt alike.
import { useMemo } from "react";
import { textOf } from "../protocol/events.js";
import { ErrorBoundary, tryCall } from "../ui/error-boundary.js";
import { LongText } from "../ui/long-text.js";
import { Warning } from "../ui/note.js";
import { SafeText } from "../ui/safe-text.js";
import { argumentsOf, callOf } from "./arguments/call.js";
import { ArgumentsViewer } from "./arguments/viewer.js";
import { useApprovalState } from "./context.js";

export function CallName() {
  const { event } = useApprovalState();
  return (
    <>
      <code className="sbk-tool" translate="no">
        <SafeText>{event.tool}</SafeText>
      </code>{" "}
      {event.server && (
        <code className="sbk-server" translate="no">
          <SafeText>{event.server}</SafeText>
        </code>
      )}
    </>
  );
}

export function CallWarnings() {
  const { event, locale } = useApprovalState();
  const call = callOf(event);
  if (call.problem) return <Warning text={locale.messages[call.problem]} />;
  return call.warnings.map((warning) => <Warning key={warning} text={locale.messages[warning]} />);
}

export function CallArguments() {
  const { event, key, locale } = useApprovalState();
  const call = callOf(event);
  return call.problem ? null : <ArgumentsViewer key={key} call={call} messages={locale.messages} />;
}

/** The app's summary. There is none where it could contradict the call, or where it throws. */
export function useSummary() {
  const { event, key, tool, open, held, warnings } = useApprovalState();
  const summarise = tool?.summary;
  const ambiguous = warnings.includes("roundedNumbers") || warnings.includes("repeatedKeys");
  const wanted = (open || held) && !ambiguous && summarise !== undefined;
  const args = useMemo(() => {
    const call = wanted ? callOf(event) : undefined;
    return call && !call.problem ? argumentsOf(call) : undefined;
  }, [event, wanted]);

  const summary = args && tryCall(() => summarise?.(args));
  if (summary === undefined || summary === null) return null;
  return (
    <ErrorBoundary key={key}>
      {typeof summary === "string" ? <SafeText>{summary}</SafeText> : summary}
    </ErrorBoundary>
  );
}

/** What an opened receipt shows: the call, and what came of it. */
export function CallDetails() {
  const { event, status, result, noResult, locale } = useApprovalState();
  const { messages } = locale;
  const output = result?.content.map((block) => textOf(block) ?? messages.attachment).join("\n");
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
          {output && (
            <div className="sbk-code sbk-text" translate="no">
              <LongText messages={messages}>{output}</LongText>
            </div>
          )}
        </div>
      )}
    </>
  );
}
