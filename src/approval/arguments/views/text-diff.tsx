import type { ReactNode } from "react";
import { Folded } from "../../../ui/fold/folded.js";
import { matchRanges, segment, type Range } from "../../../ui/range.js";
import { linesAround } from "../../../ui/text/folded-text.js";
import { textSequence } from "../../../ui/text/lines.js";
import { MarkedText, type Highlight } from "../../../ui/text/marked-text.js";
import type { Pair } from "../layout/pairs.js";
import { locate, openDiff, type DiffBlock, type TextDiff } from "../layout/text-diff.js";
import { highlightsIn, useViewer } from "./context.js";

const LINE = /[^\n]*\n|[^\n]+/g;
const SIDES = {
  removed: { Tag: "del", sign: "-" },
  added: { Tag: "ins", sign: "+" },
  same: { Tag: "div", sign: " " },
} as const;

/** One side of a change, or what has not changed. The sign is there so that colour is not the only one. */
export function DiffSide({
  change,
  children,
}: {
  change: DiffBlock["change"];
  children: ReactNode;
}) {
  const { Tag, sign } = SIDES[change];
  return (
    <div className="sbk-side" data-change={change}>
      <span className="sbk-edge">{sign}</span>
      <Tag className="sbk-side-text">{children}</Tag>
    </div>
  );
}

interface TextDiffProps extends Pair {
  diff: TextDiff;
  room: number;
}

/** Two texts, line by line, opened at their changes. */
export function TextDiffLines({ before, after, diff, room }: TextDiffProps) {
  const viewer = useViewer();
  const { text, blocks, words } = diff;
  const sequence = textSequence(text, viewer.columns);
  const [inBefore, inAfter] = [before, after].map((side) => highlightsIn(viewer, side, false)?.[0]);
  const found = inBefore
    ? locate(diff, "removed", inBefore)
    : inAfter && locate(diff, "added", inAfter);
  const marked = found ? [{ ...found, kind: "found" as const }] : [];
  const highlights: Highlight[] = [
    ...marked,
    ...words
      .flatMap((word) => segment(word, marked))
      .flatMap(({ from, to, covering }) => (covering ? [] : { from, to, kind: "change" as const })),
  ].toSorted((a, b) => a.from - b.from);

  const linesIn = (range: Range) =>
    segment(range, blocks).flatMap(({ from, to, covering }) =>
      matchRanges(text.slice(from, to), LINE, from).map((line) => ({
        ...line,
        change: covering?.change ?? "same",
      })),
    );
  const describe = (range: Range) => {
    let [lines, changed] = [0, 0];
    for (const { from, to, covering } of segment(range, blocks)) {
      const count = text.slice(from, to).match(LINE)?.length ?? 0;
      lines += count;
      if (covering?.change !== "same") changed += count;
    }
    const { folded, linesNotShown } = viewer.locale.messages;
    const isPartOfLine = lines === 1 && !changed;
    return isPartOfLine ? folded(0, range.to - range.from) : linesNotShown(lines, changed);
  };
  return (
    <div className="sbk-diff">
      <Folded
        as="div"
        {...{ sequence, describe }}
        opening={openDiff(diff, viewer.columns, room)}
        owner={after}
        pinned={found && linesAround(sequence, found)}
      >
        {(range) =>
          linesIn(range).map((line) => (
            <DiffSide key={line.from} change={line.change}>
              <MarkedText {...{ text, highlights }} range={line} />
            </DiffSide>
          ))
        }
      </Folded>
    </div>
  );
}
