const FOCUSABLE = "input, textarea, select, button:not([data-size=small])";

/** Knows one question's elements, and which of them takes focus. */
export function createQuestionFocus() {
  let frame: HTMLElement | null = null;
  let target: HTMLElement | null = null;
  const findInvalid = () => {
    const invalid = frame?.querySelector<HTMLElement>('[aria-invalid="true"], [data-invalid]');
    if (target && invalid?.contains(target)) return target;
    return (
      invalid?.querySelector<HTMLElement>(FOCUSABLE) ??
      (invalid?.tabIndex === 0 ? invalid : undefined)
    );
  };
  return {
    /** Its first invalid field, or else where its control asks, or its first field, or its frame. */
    findTarget: () =>
      findInvalid() ?? target ?? frame?.querySelector<HTMLElement>(FOCUSABLE) ?? frame,
    getFrame: () => frame,
    focusRef: (element: HTMLElement | null) => void (target = element),
    frameRef: (element: HTMLElement | null) => void (frame = element),
  };
}
