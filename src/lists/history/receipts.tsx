import { useDeferredValue, useRef, useState, type MouseEvent } from "react";
import { formatMoment } from "../../card/time.js";
import type { Session } from "../../core/session/session.js";
import { useLocale } from "../../provider/settings.js";
import { useIsomorphicLayoutEffect } from "../../provider/use-isomorphic-layout-effect.js";
import { Button } from "../../ui/button.js";
import { getActiveElement } from "../../ui/dom.js";
import { Input } from "../../ui/input.js";
import { joinSentences } from "../../ui/note.js";
import { ListedCard } from "../listed-card.js";
import { useConnectionLine } from "../use-connection-line.js";
import { useRequestSearch } from "../use-request-search.js";
import { useHistory } from "./use-history.js";

/** The search, the receipts and the button that shows earlier ones. */
export function Receipts({ session, pageSize }: { session: Session; pageSize: number }) {
  const { messages, lang } = useLocale();
  const [query, setQuery] = useState("");
  const matches = useRequestSearch(useDeferredValue(query));
  const { shown, hasRead, isReading, hasEarlier, lookedBackTo, showEarlier } = useHistory(
    session,
    pageSize,
    matches,
  );
  const connectionLine = useConnectionLine(session);

  // The button goes at the log's start. Its focus passes to the last receipt.
  const pressedIn = useRef<Element | null>(null);
  useIsomorphicLayoutEffect(() => {
    const list = pressedIn.current;
    if (hasEarlier || !list || !getActiveElement(list)?.matches("body")) return;
    [...list.querySelectorAll<HTMLElement>("[data-call-id], input")].at(-1)?.focus();
  }, [hasEarlier]);
  const onShowEarlier = ({ currentTarget }: MouseEvent) => {
    pressedIn.current = currentTarget.closest(".sbk-list");
    showEarlier();
  };

  const reach = !hasEarlier
    ? messages.searchedAll
    : lookedBackTo &&
      messages.searchedBackTo(formatMoment(lang, "full", Date.parse(lookedBackTo) || 0));
  return (
    <>
      <Input
        type="search"
        aria-label={messages.searchReceipts}
        placeholder={messages.searchReceipts}
        value={query}
        onChange={({ target }) => {
          pressedIn.current = null;
          setQuery(target.value);
        }}
      />
      {/* Always there, since a live region that comes with its text is not spoken. */}
      <output className="sbk-quiet">
        {matches &&
          (isReading
            ? messages.searching
            : joinSentences([messages.receiptsFound(shown.length), reach]))}
      </output>
      {shown.map(({ event }) => (
        <ListedCard key={event.seq} sessionId={session.id} event={event} />
      ))}
      {!hasRead && !connectionLine && <div className="sbk-quiet">{messages.loading}</div>}
      {hasRead && hasEarlier && (
        <Button
          aria-disabled={isReading || undefined}
          aria-busy={isReading || undefined}
          onClick={onShowEarlier}
        >
          {messages.showEarlier}
        </Button>
      )}
      {!hasEarlier && shown.length === 0 && !matches && (
        <div className="sbk-empty">{messages.noHistory}</div>
      )}
      {connectionLine}
    </>
  );
}
