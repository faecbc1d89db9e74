import type { ForwardedRef } from "react";
import type { RequestedEvent } from "../protocol/events.js";
import { CardLocaleContext } from "../provider/settings.js";
import type { RequestProps } from "../provider/use-request.js";
import { renderPart, type PartProps } from "../ui/part.js";
import { CardContext } from "./context.js";
import type { CardState } from "./use-card.js";

// A record, so that a prop added to the type cannot be forgotten here and end up in the DOM.
const CARD_PROPS: Record<keyof RequestProps<RequestedEvent> | "onDecide" | "onRespond", true> = {
  event: true,
  sessionId: true,
  draftKey: true,
  status: true,
  settledBy: true,
  result: true,
  noResult: true,
  askedAgain: true,
  onDecide: true,
  onRespond: true,
  userKey: true,
  widgets: true,
  controls: true,
  tools: true,
  locale: true,
  messages: true,
  readOnly: true,
};

/** A card's outermost element. Of `props`, those that are not the card's own go to the element. */
export function renderRoot(
  card: CardState,
  own: object,
  props: PartProps,
  ref: ForwardedRef<HTMLDivElement>,
) {
  const theirs = Object.fromEntries(
    Object.entries(props).filter(([name]) => !(name in CARD_PROPS)),
  );
  const rootProps = {
    className: "sbk-card",
    "data-open": card.open || undefined,
    "data-held": card.held || undefined,
    ...card.rootProps,
  };
  return (
    <CardContext.Provider value={card}>
      <CardLocaleContext.Provider value={card.locale}>
        {renderPart("div", { ...rootProps, ...own }, theirs, ref)}
      </CardLocaleContext.Provider>
    </CardContext.Provider>
  );
}
