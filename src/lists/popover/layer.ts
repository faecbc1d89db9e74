// Keeps the popover's panel above the page, in the app's theme, and below any dropdown that opens in it.
import type { CSSProperties } from "react";
import { hasLayout, parentOf } from "../../ui/dom.js";

const VARIABLES =
  "surface inset text muted hairline border success warning danger focus literal primary on-primary radius font-mono font-size max-width z-index";
/** How far apart the points are at which the page is checked for something that would cover the panel. */
const PROBE_PX = 32;

/** Where a panel goes, and what it must take along. */
export interface Layer {
  /** Undefined if it stays where it is, and goes to the browser's top layer. */
  container: Element | DocumentFragment | undefined;
  className: string | undefined;
  theme: { "data-theme": string | undefined; style: CSSProperties };
}

/**
 * A portal leaves any `overflow`, `transform` or filter behind. It cannot leave a dialog, which
 * would make it inert or take its focus, or a shadow root, which has its styles.
 */
export function findLayer(trigger: Element, given: Layer["container"] | null): Layer {
  const page = trigger.ownerDocument;
  const mustStay =
    trigger.getRootNode() !== page || trigger.closest("dialog, [role=dialog], [role=alertdialog]");
  const style = page.defaultView?.getComputedStyle(trigger.closest(".sbk-list") ?? trigger);
  const variables = VARIABLES.split(" ").map((name) => [
    `--sbk-${name}`,
    style?.getPropertyValue(`--sbk-${name}`),
  ]);
  return {
    container: given ?? (mustStay ? undefined : page.body),
    className: trigger.closest(".dark") ? "dark" : undefined,
    theme: {
      "data-theme": trigger.closest("[data-theme]")?.getAttribute("data-theme") ?? undefined,
      style: {
        ...Object.fromEntries(variables),
        colorScheme: style?.colorScheme,
        fontFamily: style?.fontFamily,
        direction: style?.direction === "rtl" ? "rtl" : "ltr",
      },
    },
  };
}

/** The `z-index` by which an element is stacked on the page: that of its outermost ancestor with one. */
function pageLevelOf(element: Element | null): number {
  const own =
    element && Number(element.ownerDocument.defaultView?.getComputedStyle(element).zIndex);
  return (element && pageLevelOf(parentOf(element))) || own || 0;
}

/** The lowest level that is above all that the panel could grow to lie over. A dropdown is then higher still. */
function levelAbove(panel: HTMLElement): number {
  const page = panel.ownerDocument;
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  const { side } = panel.dataset;
  const [from, to] = [
    side === "bottom" ? top : 0,
    side === "top" ? bottom : page.documentElement.clientHeight,
  ];
  const under = new Set<Element | undefined>();
  for (let y = from + 1; y < to; y += PROBE_PX) {
    for (let x = left + 1; x < right + PROBE_PX; x += PROBE_PX) {
      const stack = page.elementsFromPoint(Math.min(x, right - 1), y);
      under.add(stack.find((element) => !panel.parentElement?.contains(element)));
    }
  }
  return Math.max(0, ...[...under].map((element) => pageLevelOf(element ?? null)));
}

/** Raises the wrapper that Radix positions. Returns the way to stop keeping it there. */
export function raise(panel: HTMLElement, { container }: Layer): (() => void) | undefined {
  const [wrapper, view] = [panel.parentElement, panel.ownerDocument.defaultView];
  if (!wrapper || !view || !hasLayout(panel)) return undefined;
  if (!container) {
    wrapper.popover = "manual";
    wrapper.classList.add("sbk-top-layer");
    wrapper.showPopover();
    return undefined;
  }
  let frame = 0;
  const update = () => (wrapper.style.zIndex = `var(--sbk-z-index, ${levelAbove(panel)})`);
  // Radix places it a frame after it mounts, and a frame after the window has changed.
  const updateSoon = () =>
    (frame = view.requestAnimationFrame(() => (frame = view.requestAnimationFrame(update))));
  updateSoon();
  view.addEventListener("resize", updateSoon);
  return () => {
    view.cancelAnimationFrame(frame);
    view.removeEventListener("resize", updateSoon);
  };
}
