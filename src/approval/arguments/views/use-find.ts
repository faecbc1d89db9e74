import { useDeferredValue, useMemo, useState, type RefObject } from "react";
import type { JsonNode } from "../../../protocol/json-tree.js";
import { useIsomorphicLayoutEffect } from "../../../provider/use-isomorphic-layout-effect.js";
import { hasLayout } from "../../../ui/dom.js";
import { reveal } from "../../../ui/guard/page-observer.js";
import type { Fields } from "../../tools/fields.js";
import { findMatches } from "../find.js";

export type FindState = ReturnType<typeof useFind>;

/** A search of a call. Its current match is scrolled into view within `container`. */
export function useFind(root: JsonNode, fields: Fields, container: RefObject<HTMLElement | null>) {
  const [query, setQuery] = useState<string>();
  const [steps, setSteps] = useState(0);
  const searched = useDeferredValue(query);
  const matches = useMemo(
    () => findMatches(root, searched ?? "", fields),
    [root, searched, fields],
  );
  const position = ((steps % matches.length) + matches.length) % matches.length;
  const match = query === undefined ? undefined : matches[position];
  const found = useMemo(() => match && { ...match, lineage: match.node.lineage }, [match]);

  useIsomorphicLayoutEffect(() => {
    const within = found && container.current;
    const place =
      within?.querySelector("[data-found] mark") ?? within?.querySelector("[data-found], mark");
    if (place && hasLayout(place)) reveal(place);
  }, [found, container]);

  return {
    /** Undefined while Find is closed. */
    query,
    count: searched?.trim() ? matches.length : undefined,
    position,
    found,
    search: (next: string | undefined) => {
      setQuery(next);
      setSteps(0);
    },
    step: (by: 1 | -1) => setSteps(steps + by),
  };
}
