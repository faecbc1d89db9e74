import {
  useDeferredValue,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import type { RequestController } from "../../core/request/request-controller.js";
import { useLocale } from "../../provider/settings.js";
import { Button } from "../../ui/button.js";
import { Input } from "../../ui/input.js";
import { isComposing } from "../../ui/keyboard.js";
import { useFocusRequest } from "../../ui/use-focus-request.js";
import { useRequestSearch } from "../use-request-search.js";
import { EmptyLine, KindFilter, OutageLine } from "./parts.js";
import { Row } from "./row.js";
import { isOfKind, type Inbox } from "./use-inbox.js";

/** How many rows are drawn at once. */
const PAGE = 50;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, Home: -Infinity, End: Infinity };

interface RowsProps {
  inbox: Inbox;
  controllers: readonly RequestController[];
  labels: ReadonlyMap<string | undefined, ReactNode>;
  selected: RequestController | undefined;
  /** A request that needs attention, which no search or filter hides. */
  urgent: RequestController | undefined;
  /** A press on a row opens it. The arrow keys only pass over it, which on a phone leaves the rows showing. */
  onSelect: (controller: RequestController, isOpened?: boolean) => void;
}

/** The search, the filter, and one page of rows. Typing renders only this. */
export function Rows({ inbox, controllers, labels, selected, urgent, onSelect }: RowsProps) {
  const { messages } = useLocale();
  const { kind } = inbox;
  const [query, setQuery] = useState("");
  const matches = useRequestSearch(useDeferredValue(query));
  const rows = useMemo(
    () =>
      controllers.filter(
        (each) =>
          each === urgent ||
          (isOfKind(kind)(each) && (matches?.(each, labels.get(each.sessionId)) ?? true)),
      ),
    [controllers, urgent, kind, matches, labels],
  );

  const [paging, setPaging] = useState({ kind, matches, page: 0 });
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE) - 1);
  const page =
    paging.kind === kind && paging.matches === matches ? Math.min(paging.page, lastPage) : 0;
  const setPage = (next: number) =>
    setPaging({ kind, matches, page: Math.max(0, Math.min(next, lastPage)) });
  const shown = rows.slice(page * PAGE, (page + 1) * PAGE);
  const tabStop = selected && shown.includes(selected) ? selected : shown[0];

  const list = useRef<HTMLUListElement>(null);
  const requestFocus = useFocusRequest();
  const goTo = (wanted: number) => {
    const index = Math.max(0, Math.min(wanted, rows.length - 1));
    const row = rows[index];
    if (!row) return;
    setPage(Math.floor(index / PAGE));
    onSelect(row, false);
    requestFocus(() => list.current?.querySelector<HTMLElement>("[aria-current]"));
  };
  const onRowKeyDown = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    const at = [...event.currentTarget.children].findIndex((row) => row.matches(":focus-within"));
    if (!step || at === -1) return;
    event.preventDefault();
    goTo(page * PAGE + at + step);
  };
  const onSearchKeyDown = (event: KeyboardEvent) => {
    if ((event.key !== "ArrowDown" && event.key !== "Enter") || isComposing(event.nativeEvent))
      return;
    event.preventDefault();
    goTo(0);
  };

  return (
    <div className="sbk-inbox-rows">
      <Input
        type="search"
        aria-label={messages.search}
        placeholder={messages.search}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={onSearchKeyDown}
      />
      <KindFilter inbox={inbox} />
      <OutageLine inbox={inbox} />
      {shown.length > 0 && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys of its rows
        <ul
          key={page}
          ref={list}
          className="sbk-inbox-list"
          aria-label={messages.requests}
          onKeyDown={onRowKeyDown}
        >
          {shown.map((controller) => (
            <Row
              key={controller.key}
              {...{ controller, onSelect }}
              label={labels.get(controller.sessionId)}
              isSelected={controller === selected}
              isTabStop={controller === tabStop}
            />
          ))}
        </ul>
      )}
      <div className="sbk-fold">
        <output className="sbk-fold-text">
          {rows.length === 0
            ? matches && messages.notFound
            : (matches || lastPage > 0) &&
              messages.rowsOf(page * PAGE + 1, page * PAGE + shown.length, rows.length)}
        </output>
        {lastPage > 0 &&
          [-1, 1].map((step) => (
            <Button
              key={step}
              look="link"
              aria-disabled={page + step < 0 || page + step > lastPage || undefined}
              onClick={() => setPage(page + step)}
            >
              {step < 0 ? messages.previousPage : messages.nextPage}
            </Button>
          ))}
      </div>
      {shown.length === 0 && !matches && <EmptyLine inbox={inbox} />}
    </div>
  );
}
