/** Focuses one question: where its control asks, or else its first field, or else its frame. */
export function questionFocus(focusers: Map<number, () => void>, index: number) {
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
      if (element) focusers.set(index, focus);
      else if (focusers.get(index) === focus) focusers.delete(index);
    },
  };
}
