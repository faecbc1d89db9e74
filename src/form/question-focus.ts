/** The index of each question on screen, by the way to focus it. One may be drawn twice. */
export type Focusers = Map<() => void, number>;

/** Focuses one question: where its control asks, or else its first field, or else its frame. */
export function questionFocus(focusers: Focusers, index: number) {
  let frame: HTMLElement | null = null;
  let target: HTMLElement | null = null;
  const focus = () => {
    const focusable = frame?.querySelector<HTMLElement>("input, textarea, select, button");
    (target ?? focusable ?? frame)?.focus();
  };
  return {
    focus,
    focusRef: (element: HTMLElement | null) => void (target = element),
    frameRef: (element: HTMLElement | null) => {
      frame = element;
      if (element) focusers.set(focus, index);
      else focusers.delete(focus);
    },
  };
}

/** Focuses the first of these questions that is on screen, in its newest view. */
export function focusFirst(focusers: Focusers, indexes: number[]): void {
  const views = [...focusers].toReversed();
  indexes.flatMap((index) => views.filter((view) => view[1] === index))[0]?.[0]();
}
