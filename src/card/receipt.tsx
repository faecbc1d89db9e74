import { useState, type ReactNode } from "react";
import { isOpen, type CardStatus } from "../core/request/request-state.js";
import type { Messages } from "../locales/en.js";
import { reasonIn } from "../protocol/recorded-answers.js";
import { CopyButton } from "../ui/copy-button.js";
import { Icon, type IconName } from "../ui/icon.js";
import { LongText } from "../ui/long-text.js";
import { joinSentences, NoteBody } from "../ui/note.js";
import { useCardState } from "./context.js";
import { Moment } from "./time.js";

interface Appearance {
  icon: IconName;
  tone?: "success" | "danger";
  /** The message that explains the status. */
  detail?: keyof Messages & `${string}Detail`;
}

/** How a receipt shows each status. Its label is the message of the same name. */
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

/** One line that says how a request ended, and opens to show the rest. */
export function ReceiptBody({ subject, details, children }: ReceiptProps) {
  const { event, status, settledBy, result, locale } = useCardState();
  const { messages } = locale;
  const [open, setOpen] = useState(false);
  if (isOpen(status)) return null;

  const failed = status === "allowed" && result?.is_error;
  const look: Appearance = failed ? { icon: "warning", tone: "danger" } : APPEARANCES[status];
  const reason = reasonIn(settledBy);
  const aside = (
    <div className="sbk-aside">
      {failed && <div className="sbk-error">{messages.callFailed}</div>}
      {look.detail && <div className="sbk-muted">{messages[look.detail]}</div>}
      {reason && (
        <div className="sbk-quote">
          <LongText messages={messages}>{reason}</LongText>
        </div>
      )}
      {children}
    </div>
  );
  return (
    <>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="sbk-outcome">
          <span className="sbk-badge" data-tone={look.tone}>
            <Icon name={look.icon} />
          </span>
          <span className="sbk-outcome-text">
            <strong className="sbk-strong">
              {messages[status === "loading" ? "checking" : status]}
            </strong>{" "}
            <span className="sbk-subject">{subject}</span>
          </span>
          <Moment at={settledBy?.created_at} />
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

/** Tells a person that the request ended without their answer, and hands back what they typed. */
function UnsentNotice() {
  const { notice, answer, earlierAnswer, unsent, dismiss, locale } = useCardState();
  const { messages } = locale;
  if (!notice && !unsent) return null;
  const text = notice
    ? joinSentences([
        answer && messages.youPressed(messages[answer]),
        messages[notice],
        earlierAnswer && messages.earlierArrived(messages[earlierAnswer]),
      ])
    : messages.unsent;
  return (
    <div className="sbk-leftover">
      <div role="alert" className="sbk-note" data-tone="warning">
        <NoteBody text={text} />
      </div>
      {unsent && (
        <div className="sbk-inset sbk-text" dir="auto" translate="no">
          {unsent}
        </div>
      )}
      <div className="sbk-tools">
        {unsent && <CopyButton text={unsent} messages={messages} />}
        <button type="button" className="sbk-link" onClick={dismiss}>
          {messages.dismiss}
        </button>
      </div>
    </div>
  );
}
