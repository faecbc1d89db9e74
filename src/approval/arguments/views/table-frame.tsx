import { useRef, useState, type ReactNode } from "react";
import { useIsomorphicLayoutEffect } from "../../../provider/use-isomorphic-layout-effect.js";
import { hasLayout } from "../../../ui/dom.js";
import { useViewer } from "./context.js";

/** Gives a cell its column's heading, while the table is stacked and shows none above it. */
export type DrawHeading = (column: number) => ReactNode;

interface TableFrameProps {
  /** One for each column, after the one that names the rows. */
  headings: ReactNode[] | undefined;
  /** It is stacked even if it could be squeezed in. */
  isTooWide?: boolean;
  children: (drawHeading: DrawHeading) => ReactNode;
}

/** A `<table>` that never scrolls sideways: if it is too wide, each row lists its cells under their headings. */
export function TableFrame({ headings, isTooWide = false, children }: TableFrameProps) {
  const { columns } = useViewer();
  const frame = useRef<HTMLDivElement>(null);
  const [stackedAt, setStackedAt] = useState<number>();
  const isStacked = isTooWide || stackedAt === columns;

  useIsomorphicLayoutEffect(() => {
    const [outer, table] = [frame.current, frame.current?.firstElementChild];
    if (isStacked || !outer || !table || !hasLayout(outer)) return undefined;
    const check = () => table.clientWidth > outer.clientWidth && setStackedAt(columns);
    check();
    // Rows that are unfolded later may be wider.
    const observer = new ResizeObserver(check);
    observer.observe(table);
    return () => observer.disconnect();
  }, [columns, isStacked]);

  const drawHeading: DrawHeading = (column) =>
    isStacked &&
    headings && (
      <span className="sbk-key sbk-cell-heading" aria-hidden>
        {headings[column]}
      </span>
    );
  return (
    <div ref={frame}>
      <table className="sbk-table" data-stacked={isStacked || undefined}>
        {headings && (
          <thead className="sbk-head">
            <tr className="sbk-table-row">
              {/* oxlint-disable-next-line jsx-a11y/control-has-associated-label -- a table's corner is empty */}
              <td className="sbk-cell" />
              {headings.map((heading, at) => (
                <th key={at} className="sbk-cell sbk-key" scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
        )}
        {children(drawHeading)}
      </table>
    </div>
  );
}

/** What stands in a cell whose row lacks its key. It cannot be taken for `null` or for a string. */
export function Missing() {
  return <i className="sbk-missing">{useViewer().locale.messages.missing}</i>;
}
