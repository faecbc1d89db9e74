/** Focuses one question: where its control asks, or else its first field, or else its frame. */
export function createQuestionFocus() {
  let frame: HTMLElement | null = null;
  let target: HTMLElement | null = null;
  return {
    focus: () => {
      const focusable = frame?.querySelector<HTMLElement>("input, textarea, select, button");
      (target ?? focusable ?? frame)?.focus();
    },
    focusRef: (element: HTMLElement | null) => void (target = element),
    frameRef: (element: HTMLElement | null) => void (frame = element),
  };
}
