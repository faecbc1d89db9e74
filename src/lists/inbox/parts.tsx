// What both layouts of the inbox show around their requests.
import { useId } from "react";
import { ConnectionLine } from "../../card/connection-line.js";
import { useLocale } from "../../provider/settings.js";
import { Choice } from "../../ui/choice.js";
import type { Inbox } from "./use-inbox.js";

const FILTERS = [
  { name: "filterAll", kind: undefined },
  { name: "filterApprovals", kind: "approval_requested" },
  { name: "filterForms", kind: "input_requested" },
] as const;

/** The kinds of request, each with how many wait. */
export function KindFilter({ inbox }: { inbox: Inbox }) {
  const { messages, lang } = useLocale();
  const group = useId();
  return (
    <div role="radiogroup" className="sbk-filter" aria-label={messages.filterRequests}>
      {FILTERS.map(({ name, kind }) => (
        <Choice
          key={name}
          type="radio"
          name={group}
          label={`${messages[name]} ${inbox.countOf(kind).toLocaleString(lang)}`}
          checked={inbox.kind === kind}
          onChange={() => inbox.setKind(kind)}
        />
      ))}
    </div>
  );
}

/** One line and one Retry for all the sessions that cannot be read, however many they are. */
export function OutageLine({ inbox: { failing, manager, sessions } }: { inbox: Inbox }) {
  const { messages } = useLocale();
  const { connection } =
    (failing.find(({ state }) => state.connection.status === "failed") ?? failing[0])?.state ?? {};
  if (!connection?.error) return null;
  const retry = () => failing.forEach(({ id }) => manager.get(id).retry());
  const [only, other] = failing;
  return (
    <ConnectionLine connection={{ ...connection, retry }} messages={messages}>
      {other ? messages.sessionsAffected(failing.length, sessions.length) : only?.label}
    </ConnectionLine>
  );
}

/** Says that nothing waits, once that is known. A session that cannot be read may have anything waiting. */
export function EmptyLine({ inbox }: { inbox: Inbox }) {
  const { messages } = useLocale();
  if (inbox.countOf(inbox.kind) > 0 || inbox.failing.length > 0) return null;
  return (
    <div className="sbk-empty">{inbox.isUpToDate ? messages.nothingWaiting : messages.loading}</div>
  );
}
