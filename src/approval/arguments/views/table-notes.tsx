import { Fragment } from "react";
import type { Messages } from "../../../locales/en.js";
import { shorten } from "../../../ui/text/lines.js";
import { MarkedText } from "../../../ui/text/marked-text.js";
import type { ColumnNote } from "../layout/column-patterns.js";
import { identityOf } from "../layout/simple-values.js";
import type { Column } from "../layout/table.js";
import { useViewer } from "./context.js";
import { Path } from "./path.js";

const LONGEST_NOTED_VALUE = 40;

function describeNote(note: ColumnNote, messages: Messages): string {
  switch (note.kind) {
    case "usual":
      return messages.inRows(note.rows);
    case "range":
      return messages.numberRange(
        shorten(note.least.text, LONGEST_NOTED_VALUE),
        shorten(note.most.text, LONGEST_NOTED_VALUE),
      );
    case "varied":
      return messages.differentValues(note.values);
    case "secret":
      return messages.secret;
  }
}

/** What each column holds, since most of its rows may be folded. */
export function TableNotes({ columns, oddRowsLeft }: { columns: Column[]; oddRowsLeft: number }) {
  const { messages } = useViewer().locale;
  return (
    <div className="sbk-notes">
      {columns.map(({ path, note, missing }, at) => (
        <Fragment key={at}>
          <span className="sbk-column-note">
            {path.length > 0 && (
              <>
                <Path nodes={path} />:{" "}
              </>
            )}
            {note.kind === "usual" && (
              <>
                <MarkedText
                  text={shorten(identityOf(note.value), LONGEST_NOTED_VALUE)}
                  variant="name"
                />{" "}
              </>
            )}
            {/* Arguments run left to right, and the locale's words may not. */}
            <bdi>
              {describeNote(note, messages)}
              {missing > 0 && messages.missingFromRows(missing)}
            </bdi>
          </span>{" "}
        </Fragment>
      ))}
      {oddRowsLeft > 0 && (
        <strong className="sbk-odd-count">{messages.moreOddRows(oddRowsLeft)}</strong>
      )}
    </div>
  );
}
