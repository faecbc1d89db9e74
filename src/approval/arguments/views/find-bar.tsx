import { useRef, type KeyboardEvent } from "react";
import { useIsomorphicLayoutEffect } from "../../../provider/use-isomorphic-layout-effect.js";
import { Button } from "../../../ui/button.js";
import { Icon } from "../../../ui/icon.js";
import { Input } from "../../../ui/input.js";
import { isComposing, useEscape } from "../../../ui/keyboard.js";
import { MOST_MATCHES } from "../find.js";
import { useViewer } from "./context.js";
import { Path } from "./path.js";
import type { FindState } from "./use-find.js";

/** The search box, the count, and the path of the current match. */
export function FindBar({ find, onClose }: { find: FindState; onClose: () => void }) {
  const { messages } = useViewer().locale;
  const { query = "", count, position, found, search, step } = find;
  const bar = useRef<HTMLDivElement>(null);
  useIsomorphicLayoutEffect(
    () => bar.current?.querySelector("input")?.focus({ preventScroll: true }),
    [],
  );
  useEscape(bar, true, onClose);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    step(event.shiftKey ? -1 : 1);
  };
  const stepper = (by: 1 | -1, label: string) => (
    <Button look="link" aria-label={label} onClick={() => step(by)}>
      <Icon name={by > 0 ? "chevron" : "chevronUp"} />
    </Button>
  );
  // The root of a JSON text has no key or index of its own.
  const path = found?.lineage.filter(({ parent }) => parent && parent.type !== "string");
  return (
    <div ref={bar} className="sbk-find" data-unfolded="">
      <Input
        type="search"
        aria-label={messages.findInArguments}
        enterKeyHint="search"
        value={query}
        onChange={({ target }) => search(target.value)}
        onKeyDown={onKeyDown}
      />
      {stepper(-1, messages.previousMatch)}
      {stepper(1, messages.nextMatch)}
      <output className="sbk-find-status">
        <span className="sbk-muted">
          {count
            ? messages.matchOf(position + 1, Math.min(count, MOST_MATCHES), count > MOST_MATCHES)
            : count === 0 && messages.notFound}
        </span>{" "}
        <span className="sbk-muted" dir="ltr" translate="no">
          {path && <Path nodes={path} />}
        </span>
      </output>
    </div>
  );
}
