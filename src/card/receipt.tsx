import { useState, type ReactNode } from "react";
import { isOpen, type CardStatus } from "../core/request/request-state.js";
import type { Messages } from "../locales/en.js";
import { reasonIn, wasNotShown } from "../protocol/recorded-answers.js";
import { Icon, type IconName } from "../ui/icon.js";
import { MarkedText } from "../ui/text/marked-text.js";
import { shorten } from "../ui/text/lines.js";
import { SafeText } from "../ui/text/safe-text.js";
import { useCardState } from "./context.js";
import { Moment } from "./time.js";
import { UnsentNotice } from "./unsent-notice.js";
import type { CardState } from "./use-card.js";

interface Appearance {
  icon: IconName;
  tone?: "success" | "danger";
  /** Default: the message with the status's name. */
  label?: "notShown";
  /** The message that explains the status. */
  detail?: keyof Messages & `${string}Detail`;
}

/** How a receipt shows each status. */
const APPEARANCES: Record<Exclude<CardStatus, "pending" | "sending">, Appearance> = {
  loading: { icon: "dots" },
  sent: { icon: "dots", detail: "sentDetail" },
  allowed: { icon: "check", tone: "success" },
  submitted: { icon: "check", tone: "success" },
  denied: { icon: "cross" },
  declined: { icon: "cross" },
  expired: { icon: "clock", detail: "expiredDetail" },
  voided: { icon: "stop", detail: "voidedDetail" },
  superseded: { icon: "swap", detail: "supersededDetail" },
  closed: { icon: "stop", detail: "closedDetail" },
};

const CALL_FAILED: Appearance = { icon: "warning", tone: "danger" };
const NOT_SHOWN: Appearance = { icon: "swap", label: "notShown", detail: "notShownDetail" };

function appearanceOf({ status, result, settledBy }: CardState): Appearance | undefined {
  if (isOpen(status)) return undefined;
  if (status === "allowed" && result?.is_error) return CALL_FAILED;
  return wasNotShown(settledBy) ? NOT_SHOWN : APPEARANCES[status];
}

interface ReceiptProps {
  /** What was asked, in a word or two. */
  subject: ReactNode;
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
  const { status, settledBy, locale } = card;
  const appearance = appearanceOf(card);
  if (!appearance || isOpen(status)) return null;
  const { icon, tone, label = status === "loading" ? "checking" : status } = appearance;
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
  if (appearance === CALL_FAILED) return { className: "sbk-error", children: messages.callFailed };
  const elsewhere = card.answeredElsewhere ? "answeredElsewhere" : undefined;
  const name = card.noResult ? "noResultCame" : (appearance?.detail ?? elsewhere);
  return name && { className: "sbk-muted", children: messages[name] };
}

/** The outcome of a card that keeps its height, in one line where its buttons were. */
function HeldReceipt() {
  const card = useCardState();
  const { status, result, settledBy, locale } = card;
  const detail = detailOf(card);
  const reason = reasonIn(settledBy);
  const waiting = status === "allowed" && !result && locale.messages.waitingForResult;
  return (
    <>
      <div className="sbk-outcome">
        <StatusLine>
          {detail ? (
            <span {...detail} />
          ) : (
            <span className="sbk-muted">
              {reason ? <MarkedText text={shorten(reason, 200)} /> : waiting}
            </span>
          )}
        </StatusLine>
      </div>
      <UnsentNotice />
    </>
  );
}

/** One line that says how a request ended, and opens to show the rest. */
export function ReceiptBody({ subject, details, children }: ReceiptProps) {
  const card = useCardState();
  const { event, settledBy, notice, held, locale } = card;
  const { messages } = locale;
  const [open, setOpen] = useState(false);
  if (held) return <HeldReceipt />;

  const detail = notice !== "callFailed" && detailOf(card);
  const reason = reasonIn(settledBy);
  const aside = (
    <div className="sbk-aside">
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
