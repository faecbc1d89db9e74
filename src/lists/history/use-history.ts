import { useCallback, useState } from "react";
import type { LogView } from "../../core/session/log-window.js";
import { selectLog } from "../../core/session/session-state.js";
import type { Session } from "../../core/session/session.js";
import type { SubakoRequest } from "../../protocol/requests.js";
import { useSessionState } from "../../provider/session-hooks.js";
import { useKeyed } from "../../provider/use-keyed.js";
import type { RequestMatcher } from "../use-request-search.js";

/** A step reads at most this many pages, and then shows the receipts that it has found. */
const PAGES_PER_STEP = 50;

/** Every matching receipt from a seq on, and a step further back that is being looked for. */
interface ShownRange {
  matches: RequestMatcher | undefined;
  from: number;
  step?: { pagesRead: number };
}

const seqOf = ({ event }: SubakoRequest) => event.seq ?? 0;

/** A session's settled requests that match, newest first, a page at a time. */
export function useHistory(
  session: Session,
  pageSize: number,
  matches: RequestMatcher | undefined,
) {
  const start = (): ShownRange => ({
    matches,
    from: Infinity,
    step: { pagesRead: session.getSnapshot().log.pagesRead },
  });
  const [range, setRange] = useState(start);
  if (range.matches !== matches) setRange(start());
  const { from, step } = range;

  const settledBefore = useCallback(
    ({ requests }: LogView, seq: number) =>
      requests.filter(
        (request) =>
          request.status !== "pending" && seqOf(request) < seq && (matches?.(request) ?? true),
      ),
    [matches],
  );
  const until = useCallback(
    (log: LogView) => {
      if (log.readBackTo === 0 || !step) return log.readBackTo <= from;
      return (
        log.pagesRead >= step.pagesRead + PAGES_PER_STEP ||
        settledBefore(log, from).length >= pageSize
      );
    },
    [from, step, pageSize, settledBefore],
  );
  const log = useSessionState(session, selectLog, { until });

  const settled = settledBefore(log, Infinity).toSorted((a, b) => seqOf(b) - seqOf(a));
  const found = step ? settled.filter((request) => seqOf(request) < from).slice(0, pageSize) : [];
  const oldest = found.at(-1);
  const reached = oldest ? seqOf(oldest) : from;
  if (range.matches === matches && step && until(log)) {
    setRange({ matches, from: found.length < pageSize ? log.readBackTo : reached });
  }
  // What ends while the person watches always shows, however long ago it was asked.
  const opened = useKeyed([log.head === undefined], () => log.head ?? Infinity);
  const isNew = ({ settledBy }: SubakoRequest) => (settledBy?.seq ?? 0) > opened;
  const shown = settled.filter((request) => seqOf(request) >= reached || isNew(request));
  const hasMoreFound = shown.length < settled.length;

  return {
    shown,
    hasRead: log.pagesRead > 0,
    isReading: step !== undefined,
    hasEarlier: log.readBackTo > 0 || hasMoreFound,
    /** All that matches from this time on is shown. */
    lookedBackTo: hasMoreFound ? shown.at(-1)?.event.created_at : log.readBackAt,
    showEarlier: () => step ?? setRange({ matches, from, step: { pagesRead: log.pagesRead } }),
  };
}
