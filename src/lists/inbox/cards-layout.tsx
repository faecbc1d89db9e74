import { memo, useId } from "react";
import { selectStillReading, type SessionState } from "../../core/session/session-state.js";
import type { Session } from "../../core/session/session.js";
import type { SubakoRequest } from "../../protocol/requests.js";
import { useLocale } from "../../provider/settings.js";
import type { Section } from "../arrange.js";
import { ListedCard } from "../listed-card.js";
import { useConnectionLine } from "../use-connection-line.js";
import { useListed } from "../use-listed.js";
import { controllersOf } from "../use-request-list.js";
import { EmptyLine, KindFilter, OutageLine } from "./parts.js";
import { isOfKind, type Inbox, type InboxSession, type Kind } from "./use-inbox.js";

function lastEnded(requests: readonly SubakoRequest[]): SubakoRequest[] {
  const last = requests.reduce((seq, { settledBy }) => Math.max(seq, settledBy?.seq ?? 0), 0);
  return requests.filter(({ settledBy }) => settledBy?.seq === last);
}

function urgencyOf(session: Session, { log }: SessionState, kind: Kind): number {
  const waiting = log.pending.filter(isOfKind(kind));
  // A group that has just been cleared holds its place while its receipt lingers.
  const requests = waiting.length > 0 ? waiting : lastEnded(log.requests);
  return requests.reduce(
    (first, { event }) => Math.min(first, session.getController(event).askedAt),
    Number.MAX_VALUE,
  );
}

function GroupLine({ session }: { session: Session }) {
  return useConnectionLine(session, true);
}

interface GroupProps extends Omit<InboxSession, "id"> {
  section: Section;
  count: number;
  /** It follows another section of its session, and so has no heading. */
  isContinued: boolean;
  /** Its session, if this section has the line about its connection. */
  lineOf: Session | undefined;
}

const Group = /* @__PURE__ */ memo(function Group(props: GroupProps) {
  const { section, label, readOnly, count, isContinued, lineOf } = props;
  const { messages } = useLocale();
  const id = useId();
  return (
    <section
      className="sbk-group"
      aria-labelledby={isContinued ? undefined : id}
      data-session-id={section.group}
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
      {section.controllers.map(({ key, sessionId, event }) => (
        <ListedCard key={key} poll {...{ sessionId, event, readOnly }} />
      ))}
      {lineOf && <GroupLine session={lineOf} />}
    </section>
  );
});

/** Every card, grouped by session, the most urgent first. */
export function CardsLayout({ inbox }: { inbox: Inbox }) {
  const { manager, kind } = inbox;
  // One session's error goes in its group. Several sessions' are one outage.
  const isOutage = inbox.failing.length > 1;
  const groups = inbox.sessions.map(({ id, label, readOnly, state }) => ({
    group: id,
    controllers: controllersOf(manager, id, state).filter(isOfKind(kind)),
    hasLine: state.connection.error ? !isOutage : selectStillReading(state),
    urgency: urgencyOf(manager.get(id), state, kind),
    heading: { label, readOnly, count: state.log.pending.filter(isOfKind(kind)).length },
  }));
  const sections = useListed(
    manager,
    groups.toSorted((a, b) => a.urgency - b.urgency),
    { filter: kind },
  );
  const byId = new Map(groups.map((group) => [group.group, group]));
  const lastSections = new Map(sections.map((section) => [section.group, section]));
  return (
    <>
      <KindFilter inbox={inbox} />
      {isOutage && <OutageLine inbox={inbox} />}
      {sections.map((section, index) => {
        const { heading, hasLine } = byId.get(section.group) ?? {};
        const isLast = lastSections.get(section.group) === section;
        return (
          heading && (
            <Group
              key={section.key}
              {...heading}
              section={section}
              isContinued={sections[index - 1]?.group === section.group}
              lineOf={hasLine && isLast ? manager.get(section.group) : undefined}
            />
          )
        );
      })}
      <EmptyLine inbox={inbox} />
    </>
  );
}
