import { memo, useId, useState, type MouseEvent } from "react";
import type { Messages } from "../../locales/en.js";
import { countWhile } from "../../protocol/count-while.js";
import { CopyButton } from "../../ui/copy-button.js";
import { useFallbackFocus } from "../../ui/focus.js";
import { SafeText } from "../../ui/safe-text.js";
import type { ShownCall } from "./call.js";
import { ending, extendDown, extendUp, opening, type Excerpt } from "./excerpt.js";
import { rowAt } from "./outline.js";
import { ArgumentRow } from "./row.js";

interface ViewerProps {
  call: ShownCall;
  messages: Messages;
}

/** The inside of the arguments box: its heading, the part of the call that is unfolded, and folds. */
export const ArgumentsViewer = /* @__PURE__ */ memo(function ArgumentsViewer(props: ViewerProps) {
  const { call, messages } = props;
  const { text, starts: rows } = call;
  const [asJson, setAsJson] = useState(false);
  const [unfolded, setUnfolded] = useState<Excerpt>();
  const excerpt = unfolded ?? opening(call);
  const { fallbackRef, trackPress } = useFallbackFocus();
  const headingId = useId();

  const [from = 0, to = 0] = [excerpt[0], excerpt.at(-1)];
  const longer = extendDown(call, excerpt);
  const begun = countWhile(rows, (start) => start < from);
  const firstRow = begun > 0 && rowAt(call, begun - 1).end > from ? begun - 1 : begun;
  const lastRow = countWhile(rows, (start) => start < to);
  const link = (label: string, next: () => Excerpt | undefined) => {
    const onClick = ({ currentTarget }: MouseEvent<HTMLElement>) => {
      trackPress(currentTarget);
      setUnfolded(next());
    };
    return (
      <button type="button" className="sbk-link" onClick={onClick}>
        {label}
      </button>
    );
  };

  return (
    <>
      <div className="sbk-tools">
        <span className="sbk-tools-title" id={headingId}>
          {messages.arguments}
        </span>
        <button
          type="button"
          className="sbk-link"
          aria-pressed={asJson}
          onClick={() => setAsJson(!asJson)}
        >
          {messages.json}
        </button>
        <CopyButton text={text} messages={messages} />
      </div>
      {asJson && !call.exact && <div className="sbk-muted">{messages.rebuiltJson}</div>}
      {from > 0 && (
        <div className="sbk-fold">
          <span>{messages.folded(firstRow, from)}</span>
          {link(messages.showEarlier, () => extendUp(call, excerpt))}
        </div>
      )}
      <div
        ref={fallbackRef}
        className="sbk-code"
        tabIndex={-1}
        dir="ltr"
        translate="no"
        data-unfolded={unfolded && ""}
      >
        {asJson ? (
          <pre className="sbk-json">
            <SafeText>{text.slice(from, to)}</SafeText>
          </pre>
        ) : rows.length === 0 ? (
          <div className="sbk-muted">{messages.noArguments}</div>
        ) : (
          <ul className="sbk-rows" aria-labelledby={headingId}>
            {rows.slice(firstRow, lastRow).map((start, at) => (
              <ArgumentRow
                key={start}
                {...props}
                place={firstRow + at}
                from={Math.max(from, start)}
                to={Math.min(to, rows[firstRow + at + 1] ?? to)}
              />
            ))}
          </ul>
        )}
      </div>
      {(unfolded || to < text.length) && (
        <div className="sbk-fold">
          <span>
            {to < text.length && messages.folded(rows.length - lastRow, text.length - to)}
          </span>
          {to < text.length && link(messages.showMore, () => longer)}
          {longer.at(-1) !== text.length && link(messages.showEnd, () => ending(call))}
          {unfolded && link(messages.showLess, () => undefined)}
        </div>
      )}
    </>
  );
});
