import type { ReactNode } from "react";
import { segment, type Range } from "../range.js";
import { directLines, hasRightToLeft, type DirectedLine } from "./direction.js";
import { findMarks, nameCharacters, type Mark } from "./marks.js";

/** A stretch of a text that stands out: a change in a diff, or what Find has found. */
export interface Highlight extends Range {
  kind: "change" | "found";
}

export interface MarkedTextProps {
  text: string;
  /**
   * `code` goes left to right, word by word. So does a `name`, and its tabs and line breaks are
   * marked too. Default: `prose`.
   */
  variant?: "prose" | "code" | "name" | undefined;
  /** The part of the text to draw. Default: all of it. */
  range?: Range | undefined;
  /** In order, by their place in the whole text. */
  highlights?: readonly Highlight[] | undefined;
}

/** Draws a range part by part, each with the one of `ranges` that covers it. */
function layer<T extends Range>(
  range: Range,
  ranges: readonly T[],
  draw: (part: Range, covering?: T) => ReactNode,
): ReactNode[] {
  return segment(range, ranges).map((part) => draw(part, part.covering));
}

function drawMark(characters: string, { kind }: Mark, key: number): ReactNode {
  const names = nameCharacters(characters);
  if (kind === "space") {
    return (
      <span key={key} className="sbk-space" title={names.join()}>
        {characters}
      </span>
    );
  }
  return names.map((name, index) => (
    <bdi key={`${key} ${index}`} className="sbk-mark" dir="ltr" translate="no">
      {kind === "lookAlike" ? `${characters} ${name}` : name}
    </bdi>
  ));
}

/** Which blank a change is made of, if it would otherwise show as nothing. */
function blankOf(change: string) {
  if (change.endsWith("\n")) return change.endsWith("\r\n") ? "crlf" : "newline";
  if (change.trim()) return undefined;
  return change.includes("\t") ? "tab" : "space";
}

/** A text of bounded length, drawn so that it cannot disguise itself. */
export function MarkedText(props: MarkedTextProps) {
  const { variant = "prose", range: { from: start, to: end } = { from: 0, to: Infinity } } = props;
  const text = props.text.slice(start, end);
  const whole = { from: 0, to: text.length };
  const marks = findMarks(text, variant === "name");
  const highlights = segment(
    { from: start, to: start + text.length },
    props.highlights ?? [],
  ).flatMap(({ from, to, covering }) =>
    covering ? { ...covering, from: from - start, to: to - start } : [],
  );

  const withMarks = (range: Range) =>
    layer(range, marks, ({ from, to }, mark) =>
      mark ? drawMark(text.slice(from, to), mark, from) : text.slice(from, to),
    );
  const withHighlights = (range: Range) =>
    layer(range, highlights, (part, highlight) => {
      if (!highlight) return withMarks(part);
      const [Tag, blank] =
        highlight.kind === "found"
          ? (["mark"] as const)
          : (["span", blankOf(text.slice(part.from, part.to))] as const);
      return (
        <Tag key={part.from} className={`sbk-${highlight.kind}`} data-blank={blank}>
          {withMarks(part)}
        </Tag>
      );
    });
  const drawLine = (line: DirectedLine, className?: string) => (
    <bdo key={line.from} className={className} dir={line.direction}>
      {layer(line, line.runs, (part, run) =>
        run ? (
          <bdo key={part.from} dir={line.direction === "ltr" ? "rtl" : "ltr"}>
            {withHighlights(part)}
          </bdo>
        ) : (
          withHighlights(part)
        ),
      )}
    </bdo>
  );

  const lines = hasRightToLeft(text) ? directLines(text, variant !== "prose") : undefined;
  // Page translation replaces text nodes, which React cannot then update. It can replace the parent.
  const key = `${JSON.stringify(highlights)}${text}`;
  return (
    <bdi key={key} dir={lines?.[0]?.direction ?? "ltr"}>
      {lines?.map((line) => drawLine(line, lines.length > 1 ? "sbk-line" : undefined)) ??
        withHighlights(whole)}
    </bdi>
  );
}
