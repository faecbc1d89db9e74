"use client";
import { forwardRef, memo, useCallback, useState, type MouseEvent } from "react";
import type { LogView } from "../core/session/log-window.js";
import { selectLog } from "../core/session/session-state.js";
import type { Session } from "../core/session/session.js";
import type { SubakoRequest } from "../protocol/requests.js";
import { useSession, useSessionState } from "../provider/session-hooks.js";
import { useLocale } from "../provider/settings.js";
import { useKeyed } from "../provider/use-keyed.js";
import { useFallbackFocus } from "../ui/focus.js";
import { List, type ListProps } from "./list.js";
import { RequestCard } from "./request-card.js";
import { useConnectionLine } from "./use-connection-line.js";

/** A step reads at most one page for this many receipts that it wants, and shows those that it found. */
const RECEIPTS_PER_PAGE = 4;

/** The props of `RequestHistory`. */
export interface RequestHistoryProps extends ListProps {
  sessionId: string;
  /** How many receipts show at first, and how many "Show earlier" adds. Default: 20. */
  pageSize?: number | undefined;
}

/** Every receipt from a seq on, and a step further back that is being looked for. */
interface ShownRange {
  from: number;
  step?: { pagesRead: number; pressed: boolean };
}

const Receipt = /* @__PURE__ */ memo(RequestCard);
const seqOf = ({ event }: SubakoRequest) => event.seq ?? 0;

function settledBefore({ requests }: LogView, seq: number): SubakoRequest[] {
  return requests.filter((request) => request.status !== "pending" && seqOf(request) < seq);
}

function Receipts({ session, pageSize }: { session: Session; pageSize: number }) {
  const { messages } = useLocale();
  const [{ from, step }, setRange] = useState<ShownRange>({
    from: Infinity,
    step: { pagesRead: 0, pressed: false },
  });
  const until = useCallback(
    (log: LogView) => {
      if (log.readBackTo === 0 || !step) return log.readBackTo <= from;
      const found = settledBefore(log, from).length;
      const tried = log.pagesRead >= step.pagesRead + pageSize / RECEIPTS_PER_PAGE;
      // After a press on "Show earlier", reading goes on until at least one receipt is found.
      return found >= pageSize || (tried && (found > 0 || !step.pressed));
    },
    [from, step, pageSize],
  );
  const log = useSessionState(session, selectLog, { until });
  const connectionLine = useConnectionLine(session);

  const settled = settledBefore(log, Infinity).toSorted((a, b) => seqOf(b) - seqOf(a));
  const found = step ? settled.filter((request) => seqOf(request) < from).slice(0, pageSize) : [];
  const oldest = found.at(-1);
  const reached = oldest ? seqOf(oldest) : from;
  if (step && until(log)) setRange({ from: found.length < pageSize ? log.readBackTo : reached });
  // What ends while the person watches always shows, however long ago it was asked.
  const opened = useKeyed([log.head === undefined], () => log.head ?? Infinity);
  const isNew = ({ settledBy }: SubakoRequest) => (settledBy?.seq ?? 0) > opened;
  const shown = settled.filter((request) => seqOf(request) >= reached || isNew(request));
  const hasEarlier = log.readBackTo > 0 || shown.length < settled.length;

  // The button goes at the log's start. Its focus passes to the last receipt.
  const { fallbackRef, trackPress } = useFallbackFocus();
  const showEarlier = ({ currentTarget }: MouseEvent<HTMLElement>) => {
    trackPress(currentTarget);
    if (!step) setRange({ from, step: { pagesRead: log.pagesRead, pressed: true } });
  };

  return (
    <>
      {shown.map((request, index) => (
        <Receipt
          key={seqOf(request)}
          {...request}
          ref={index === shown.length - 1 ? fallbackRef : undefined}
        />
      ))}
      {log.pagesRead === 0 && !connectionLine && (
        <div className="sbk-quiet">{messages.loading}</div>
      )}
      {log.pagesRead > 0 && hasEarlier && (
        <button
          type="button"
          className="sbk-button"
          aria-disabled={step && true}
          aria-busy={step && true}
          onClick={showEarlier}
        >
          {messages.showEarlier}
        </button>
      )}
      {!hasEarlier && shown.length === 0 && <div className="sbk-empty">{messages.noHistory}</div>}
      {connectionLine}
    </>
  );
}

/** Receipts of a session's settled requests, newest first, with a way to page back through its log. */
export const RequestHistory = /* @__PURE__ */ forwardRef<HTMLDivElement, RequestHistoryProps>(
  function RequestHistory({ sessionId, pageSize = 20, ...props }, ref) {
    const session = useSession(sessionId, "RequestHistory");
    return (
      <List {...props} ref={ref}>
        <Receipts
          key={`${session.key} ${pageSize}`}
          session={session}
          pageSize={Math.max(1, pageSize)}
        />
      </List>
    );
  },
);
