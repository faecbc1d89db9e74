import { useCardLocale } from "../../provider/settings.js";
import { Folded } from "../fold/folded.js";
import type { Sequence } from "../fold/sequence.js";
import type { Range } from "../range.js";
import { openText, textSequence, USUAL_COLUMNS } from "./lines.js";
import { MarkedText, type MarkedTextProps } from "./marked-text.js";

export interface FoldedTextProps extends Omit<MarkedTextProps, "range"> {
  /** It folds if it is taller than this many lines. */
  room: number;
  columns?: number | undefined;
  /** What is unfolded is remembered for as long as this exists. */
  owner?: object | undefined;
}

/** The lines around the start of a range. */
export function linesAround({ seek }: Sequence, { from }: Range): Range {
  return { from: seek(from, -1), to: seek(from, 2) };
}

function Parts({ opening, ...props }: FoldedTextProps & { opening: Range[]; columns: number }) {
  const { text, variant, highlights, columns, owner } = props;
  const { messages } = useCardLocale();
  const sequence = textSequence(text, columns);
  const found = highlights?.find(({ kind }) => kind === "found");
  return (
    <Folded
      key={text}
      as="span"
      {...{ sequence, opening, owner }}
      pinned={found && linesAround(sequence, found)}
      describe={({ from, to }) => messages.folded(0, to - from)}
    >
      {(range) => <MarkedText {...{ text, variant, highlights, range }} />}
    </Folded>
  );
}

/** A text of any length, with marks. What does not fit is folded. */
export function FoldedText({ columns = USUAL_COLUMNS, ...props }: FoldedTextProps) {
  const opening = openText(props.text, columns, props.room);
  return opening[0]?.to === props.text.length ? (
    <MarkedText {...props} />
  ) : (
    <Parts {...props} {...{ columns, opening }} />
  );
}
