import { useContext, useState, type ReactNode } from "react";
import { isResolved } from "../protocol/events.js";
import { reasonIn } from "../protocol/recorded-answers.js";
import { useFaultReporter } from "../provider/faults.js";
import { SettingsContext } from "../provider/settings.js";
import { ErrorBoundary, tryCall } from "../ui/error-boundary.js";
import { Icon } from "../ui/icon.js";
import { shorten } from "../ui/text/lines.js";
import { MarkedText } from "../ui/text/marked-text.js";
import { SafeText } from "../ui/text/safe-text.js";
import { appearanceOf } from "./appearance.js";
import { useCardState } from "./context.js";
import { Moment } from "./time.js";
import { UnsentNotice } from "./unsent-notice.js";
import type { CardState } from "./use-card.js";

interface ReceiptProps {
  /** What was asked, in a word or two. */
  subject: ReactNode;
  /** What tells it from other receipts of its kind. */
  line?: ReactNode;
  /** Shown when the receipt is opened. */
  details: ReactNode;
  /** Always shown. */
  children?: ReactNode;
}

export function Fact({ name, children }: { name: ReactNode; children: ReactNode }) {
  return (
    <div>
      <dt className="sbk-muted">{name}</dt>
      <dd className="sbk-text">{children}</dd>
    </div>
  );
}

/** The status, with its icon and its time. */
function StatusLine({ children }: { children: ReactNode }) {
  const card = useCardState();
  const { settledBy, locale } = card;
  const appearance = appearanceOf(card);
  if (!appearance) return null;
  const { icon, tone, label } = appearance;
  return (
    <>
      <span className="sbk-badge" data-tone={tone}>
        <Icon name={icon} />
      </span>
      <span className="sbk-outcome-text">
        <strong className="sbk-strong">{locale.messages[label]}</strong> {children}
      </span>
      <Moment at={settledBy?.created_at} />
    </>
  );
}

/** What there is to say about a status, beside its name. */
function detailOf(card: CardState) {
  const { messages } = card.locale;
  const appearance = appearanceOf(card);
  if (appearance?.tone === "danger")
    return { className: "sbk-error", children: messages.callFailed };
  const name = card.noResult ? "noResultCame" : appearance?.detail;
  return name && { className: "sbk-muted", children: messages[name] };
}

/** Who settled the request, if the app knows, or else that it was not this page. */
function useActor(card: CardState): ReactNode {
  const { settledBy, status, sessionId, answeredElsewhere, notice, locale } = card;
  const { renderActor } = useContext(SettingsContext);
  const reportFault = useFaultReporter(card);
  const onError = (cause: unknown) => reportFault("callback_failed", "renderActor", cause, "");
  const event = settledBy && isResolved(settledBy) && status !== "expired" ? settledBy : undefined;
  const actor = event && tryCall(() => renderActor?.(event, sessionId), onError);
  const elsewhere = answeredElsewhere && !notice && locale.messages.answeredElsewhere;
  if (!actor) return elsewhere;
  return (
    <ErrorBoundary fallback={elsewhere} onError={onError}>
      {actor}
    </ErrorBoundary>
  );
}

/** The outcome of a card that keeps its height, in one line where its buttons were. */
function HeldReceipt() {
  const card = useCardState();
  const { status, result, settledBy, locale } = card;
  const detail = detailOf(card);
  const reason = reasonIn(settledBy);
  const actor = useActor(card);
  const waiting = status === "allowed" && !result && locale.messages.waitingForResult;
  return (
    <>
      <div className="sbk-outcome">
        <StatusLine>
          {detail ? (
            <span {...detail} />
          ) : (
            <span className="sbk-muted">
              {actor} {reason ? <MarkedText text={shorten(reason, 200)} /> : !actor && waiting}
            </span>
          )}
        </StatusLine>
      </div>
      <UnsentNotice />
    </>
  );
}

/** One line that says how a request ended, and opens to show the rest. */
export function ReceiptBody({ subject, line, details, children }: ReceiptProps) {
  const card = useCardState();
  const { event, settledBy, notice, held, locale } = card;
  const { messages } = locale;
  const [open, setOpen] = useState(false);
  const actor = useActor(card);
  if (held) return <HeldReceipt />;

  const detail = notice !== "callFailed" && detailOf(card);
  const reason = reasonIn(settledBy);
  const aside = (
    <div className="sbk-aside">
      {actor && <div className="sbk-muted">{actor}</div>}
      {detail && <div {...detail} />}
      {reason && (
        <div className="sbk-quote">
          <SafeText lines={8}>{reason}</SafeText>
        </div>
      )}
      {children}
    </div>
  );
  return (
    <>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="sbk-outcome">
          <StatusLine>
            <span className="sbk-subject">{subject}</span>
            {line && <span className="sbk-muted sbk-one-line">{line}</span>}
          </StatusLine>
          <Icon name="chevron" className="sbk-chevron" />
        </summary>
        {open && aside}
        {open && (
          <div className="sbk-details">
            {details}
            <dl className="sbk-facts sbk-times">
              {event.created_at && (
                <Fact name={messages.askedAt}>
                  <Moment at={event.created_at} full />
                </Fact>
              )}
              {settledBy?.created_at && (
                <Fact name={messages.endedAt}>
                  <Moment at={settledBy.created_at} full />
                </Fact>
              )}
            </dl>
          </div>
        )}
      </details>
      {!open && aside}
      <UnsentNotice />
    </>
  );
}
