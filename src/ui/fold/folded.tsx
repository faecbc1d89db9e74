import { Fragment, memo, type MouseEvent, type ReactNode } from "react";
import { useCardLocale } from "../../provider/settings.js";
import { Button } from "../button.js";
import { segment, type Range } from "../range.js";
import type { Sequence } from "./sequence.js";
import { useUnfolding, type Unfolded } from "./use-unfolding.js";

const STEP_LINES = 200;
const END_LINES = 10;
const ROUGH_HEIGHTS = [10, 25, 50, 100];

export interface FoldedProps {
  sequence: Sequence;
  /** What shows at first, in order. */
  opening: readonly Range[];
  /** A part that must show for now, such as what Find has found. */
  pinned?: Range | undefined;
  /** What is unfolded is remembered for as long as this exists. */
  owner?: object | undefined;
  /** The element around each part that shows. */
  as: "span" | "div" | "ul" | "tbody";
  /** In a table, how many columns a fold spans. */
  colSpan?: number;
  /** Says how much a fold hides. */
  describe: (hidden: Range) => string;
  children: (shown: Range) => ReactNode;
}

/** Memoized, so that unfolding one part does not draw the others again. */
const PartContent = /* @__PURE__ */ memo(function PartContent({
  draw,
  ...range
}: Range & { draw: FoldedProps["children"] }) {
  return draw(range);
});

/** Draws some parts of a sequence. In place of each other part, a fold says what it hides. */
export function Folded(props: FoldedProps) {
  const { sequence, opening, pinned, owner, as: Part, colSpan, describe, children } = props;
  const { messages, lang } = useCardLocale();
  const { parts, setTarget, unfold, foldAll } = useUnfolding(owner);
  const newest = parts.at(-1);
  const shown = [...opening, ...parts, ...(pinned ? [pinned] : [])];
  const segments = segment(
    { from: 0, to: sequence.length },
    shown.toSorted((a, b) => a.from - b.from),
  );
  const firstFold = newest ? undefined : segments.find(({ covering }) => !covering);

  const drawBar = (key: number, content: ReactNode) => {
    const bar = (
      <span key={key} className="sbk-fold" lang={lang} translate="yes" data-unfolded={newest && ""}>
        {content}
      </span>
    );
    if (Part !== "tbody") return bar;
    return (
      <tbody key={key}>
        <tr>
          <td className="sbk-fold-cell" colSpan={colSpan}>
            {bar}
          </td>
        </tr>
      </tbody>
    );
  };

  const drawFold = (hidden: Range) => {
    const { from, to } = hidden;
    const link = (label: string, edge: Unfolded["edge"], getRange: () => Range) => {
      const onClick = ({ currentTarget }: MouseEvent) => {
        const range = getRange();
        const lines = ROUGH_HEIGHTS.find((most) => sequence.seek(range.from, most) >= range.to);
        const fold = currentTarget.closest(".sbk-fold") ?? currentTarget;
        unfold({ ...range, edge, lines: lines ?? STEP_LINES }, fold);
      };
      const ref = hidden === firstFold && label === messages.showMore ? setTarget : undefined;
      return (
        <Button look="link" ref={ref} onClick={onClick}>
          {label}
        </Button>
      );
    };
    const start = { from, to: Math.min(to, sequence.seek(from, STEP_LINES)) };
    const end = (lines: number) => () => ({ from: Math.max(from, sequence.seek(to, -lines)), to });
    const isBehind = newest !== undefined && to <= newest.from;
    const isLong = start.to < to;
    const isLast = to === sequence.length;
    return drawBar(
      from,
      <>
        <span className="sbk-fold-text">{describe(hidden)}</span>{" "}
        <span className="sbk-fold-links">
          {!isBehind && link(messages.showMore, "top", () => start)}
          {isLong && isLast && link(messages.showEnd, "top", end(END_LINES))}
          {(isBehind || (isLong && !isLast)) &&
            link(messages.showEarlier, "bottom", end(STEP_LINES))}
        </span>
      </>,
    );
  };

  return (
    <>
      {segments.map((part) => (
        <Fragment key={part.from}>
          {part.covering ? (
            <Part
              className="sbk-part"
              {...(part.covering === newest && { ref: setTarget, tabIndex: -1 })}
            >
              <PartContent from={part.from} to={part.to} draw={children} />
            </Part>
          ) : (
            drawFold(part)
          )}
        </Fragment>
      ))}
      {newest &&
        drawBar(
          -1,
          <Button look="link" onClick={foldAll}>
            {messages.showLess}
          </Button>,
        )}
    </>
  );
}
