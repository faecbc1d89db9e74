"use client";
import { forwardRef, memo, useId, useState, type ReactNode } from "react";
import type { RequestController } from "../core/request/request-controller.js";
import {
  NOT_STARTED,
  selectPending,
  selectStillReading,
  selectUpToDate,
  type SessionState,
} from "../core/session/session-state.js";
import type { RequestedEvent } from "../protocol/events.js";
import type { SubakoRequest } from "../protocol/requests.js";
import { useSessions, useSessionStates } from "../provider/session-hooks.js";
import { useLocale } from "../provider/settings.js";
import type { Section } from "./arrange.js";
import { List, type ListProps } from "./list.js";
import { useConnectionLine } from "./use-connection-line.js";
import { useSections } from "./use-sections.js";
import { SectionCards } from "./waiting-list.js";
import * as ToggleGroup from "radix-ui/toggle-group";

/** One of the sessions that an inbox watches. */
export interface InboxSession {
  id: string;
  /** The heading of its group. */
  label: ReactNode;
  readOnly?: boolean | undefined;
}

/** The props of `RequestInbox`. */
export interface RequestInboxProps extends ListProps {
  /** The sessions to watch, each `{ id, label, readOnly? }`. */
  sessions: readonly InboxSession[];
}

const FILTERS = [
  { name: "filterAll", only: undefined },
  { name: "filterApprovals", only: "approval_requested" },
  { name: "filterForms", only: "input_requested" },
] as const;
type Only = RequestedEvent["type"] | undefined;

function waitingIn(state: SessionState, only: Only) {
  return selectPending(state).filter(({ event }) => (only ?? event.type) === event.type);
}

function lastEnded(requests: readonly SubakoRequest[]): SubakoRequest[] {
  const last = requests.reduce((seq, { settledBy }) => Math.max(seq, settledBy?.seq ?? 0), 0);
  return requests.filter(({ settledBy }) => settledBy?.seq === last);
}

/** Every request has the same 24 hours, so the one asked first is the nearest to its deadline. */
function urgencyOf(state: SessionState, only: Only): number {
  const waiting = waitingIn(state, only);
  // A group that has just been cleared holds its place while its receipt lingers.
  const requests = waiting.length > 0 ? waiting : lastEnded(state.log.requests);
  return Math.min(
    Number.MAX_VALUE,
    ...requests.map(({ event }) => Date.parse(event.created_at ?? "") || Infinity),
  );
}

interface GroupProps extends Omit<InboxSession, "id"> {
  section: Section;
  count: number;
  /** It follows another section of its session, and so has no heading. */
  isContinued: boolean;
  /** It is its session's last section, and so has its connection line. */
  isLast: boolean;
  onGone: (controller: RequestController) => void;
}

const Group = /* @__PURE__ */ memo(function Group(props: GroupProps) {
  const { section, label, readOnly, count, isContinued, isLast, onGone } = props;
  const { messages } = useLocale();
  const connectionLine = useConnectionLine(section.session, true);
  const id = useId();
  return (
    <section
      className="sbk-group"
      aria-labelledby={isContinued ? undefined : id}
      data-session-id={section.session.id}
      data-continued={isContinued || undefined}
    >
      {!isContinued && (
        <div className="sbk-prompt-row">
          <h3 className="sbk-strong" id={id}>
            {label}
          </h3>{" "}
          <span className="sbk-muted">{count > 0 && messages.waiting(count)}</span>
        </div>
      )}
      <SectionCards poll {...{ section, readOnly, onGone }} />
      {isLast && connectionLine}
    </section>
  );
});

/** The waiting requests of many sessions, the most urgent first. It polls, and opens no stream. */
export const RequestInbox = /* @__PURE__ */ forwardRef<HTMLDivElement, RequestInboxProps>(
  function RequestInbox({ sessions: given, ...props }, ref) {
    const { messages } = useLocale();
    const all = useSessions("RequestInbox");
    const entries = [...new Map(given.map((entry) => [entry.id, entry])).values()];
    const states = useSessionStates(
      all,
      entries.map(({ id }) => id),
    );
    const [filter, setFilter] = useState<(typeof FILTERS)[number]>(FILTERS[0]);
    const { only } = filter;

    const groups = entries.map(({ id, label, readOnly }, index) => {
      const state = states[index] ?? NOT_STARTED;
      return {
        session: all.get(id),
        requests: state.log.requests,
        hasLine: state.connection.error !== undefined || selectStillReading(state),
        urgency: urgencyOf(state, only),
        heading: { label, readOnly, count: waitingIn(state, only).length },
      };
    });
    const { sections, remove } = useSections(
      groups.toSorted((a, b) => a.urgency - b.urgency),
      only,
    );
    const headings = new Map(groups.map(({ session, heading }) => [session, heading]));
    const lastSections = new Map(sections.map((section) => [section.session, section]));
    const countOf = (kind: Only) =>
      states.reduce((sum, state) => sum + waitingIn(state, kind).length, 0);
    // A session that cannot be read may have anything waiting, and its own group says so.
    const isQuiet = countOf(only) === 0 && states.every(({ connection }) => !connection.error);

    return (
      <List {...props} ref={ref}>
        <ToggleGroup.Root
          type="single"
          className="sbk-chips"
          // Radix's own would be a `style` attribute, which a strict CSP refuses in a server's HTML.
          style={{ outline: undefined }}
          aria-label={messages.filterRequests}
          value={filter.name}
          onValueChange={(chosen) =>
            setFilter(FILTERS.find(({ name }) => name === chosen) ?? filter)
          }
        >
          {FILTERS.map(({ name, only: kind }) => (
            <ToggleGroup.Item key={name} value={name} className="sbk-chip">
              {messages[name]} <span className="sbk-faint">{String(countOf(kind))}</span>
            </ToggleGroup.Item>
          ))}
        </ToggleGroup.Root>
        {sections.map((section, index) => {
          const heading = headings.get(section.session);
          return (
            heading && (
              <Group
                key={section.key}
                {...heading}
                section={section}
                isContinued={sections[index - 1]?.session === section.session}
                isLast={lastSections.get(section.session) === section}
                onGone={remove}
              />
            )
          );
        })}
        {isQuiet && (
          <div className="sbk-empty">
            {states.every(selectUpToDate) ? messages.nothingWaiting : messages.loading}
          </div>
        )}
      </List>
    );
  },
);
