import { useEffect, useRef, useState } from "react";
import { announceArrival } from "../../card/announcements.js";
import type { RequestController } from "../../core/request/request-controller.js";
import { needsAttention } from "../../core/request/request-state.js";
import { useLocale } from "../../provider/settings.js";
import { useLatestCallback } from "../../provider/use-latest.js";
import { retainAnnouncer } from "../../ui/announcer.js";
import { Button } from "../../ui/button.js";
import { hasLayout } from "../../ui/dom.js";
import { Icon } from "../../ui/icon.js";
import { stillness } from "../../ui/stillness.js";
import { useFocusRequest } from "../../ui/use-focus-request.js";
import { ListedCard } from "../listed-card.js";
import { useFlatList } from "../use-request-list.js";
import { ignoreRepeatedPress } from "./repeated-press.js";
import { Rows } from "./rows.js";
import type { Inbox } from "./use-inbox.js";

/** A row for each request, and one open card. Only the person changes which: never a decision. */
export function SplitLayout({ inbox }: { inbox: Inbox }) {
  const { manager, sessions } = inbox;
  const locale = useLocale();
  const [choice, setChoice] = useState<{ controller: RequestController; isOpened: boolean }>();
  const controllers = useFlatList(
    manager,
    sessions.map(({ id }) => id),
    sessions.map(({ state }) => state),
    { pinned: choice?.controller },
  );
  // It goes with its session, or with the user.
  const selected =
    choice && controllers.includes(choice.controller) ? choice.controller : undefined;
  const session = sessions.find(({ id }) => id === selected?.sessionId);
  const opened = choice?.isOpened ? selected : undefined;
  const urgent = controllers.find((each) => each !== opened && needsAttention(each.getSnapshot()));

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => (frame.current ? stillness.watch(frame.current) : undefined), []);
  useEffect(() => (frame.current ? ignoreRepeatedPress(frame.current) : undefined), []);
  useEffect(retainAnnouncer, []);
  useEffect(() => {
    const waiting = controllers.filter((controller) => !controller.getSnapshot().hasEnded);
    for (const controller of waiting) announceArrival(controller, locale, frame.current);
  }, [controllers, locale]);

  const requestFocus = useFocusRequest();
  const find = (selector: string) => frame.current?.querySelector<HTMLElement>(selector);
  const onSelect = useLatestCallback((controller: RequestController, isOpened: boolean = true) => {
    setChoice({ controller, isOpened });
    // When narrow, the card takes the place of the rows, and so their focus.
    requestFocus(() => {
      const [rows, card] = [find(".sbk-inbox-rows"), find("[data-call-id]")];
      return rows && card && hasLayout(card) && !hasLayout(rows) ? card : undefined;
    });
  });
  const goBack = () => {
    setChoice(selected && { controller: selected, isOpened: false });
    requestFocus(() => find('[data-request-row][tabindex="0"]') ?? find("input"));
  };

  return (
    <div ref={frame} className="sbk-split" data-opened={opened && true}>
      <Rows
        {...{ inbox, controllers, selected, urgent, onSelect }}
        labels={new Map(sessions.map(({ id, label }) => [id, label]))}
      />
      <div className="sbk-inbox-card">
        {selected ? (
          <>
            <div className="sbk-inbox-heading">
              <span className="sbk-inbox-back">
                <Button onClick={goBack}>{locale.messages.allRequests}</Button>
              </span>
              <h3 className="sbk-strong">{session?.label}</h3>
              {urgent && urgent !== selected && (
                <span className="sbk-inbox-urgent">
                  <Button look="link" onClick={() => onSelect(urgent)}>
                    <Icon name="warning" />
                    <span className="sbk-one-line">{locale.messages.needsAttention}</span>
                  </Button>
                </span>
              )}
            </div>
            <ListedCard
              key={selected.key}
              poll
              sessionId={selected.sessionId}
              event={selected.event}
              readOnly={session?.readOnly}
            />
          </>
        ) : (
          controllers.length > 0 && <div className="sbk-empty">{locale.messages.chooseRequest}</div>
        )}
      </div>
    </div>
  );
}
