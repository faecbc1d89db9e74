// A card may be in a frame, a popup or a shadow root. So these start from an element, and never use
// the global `document` or `instanceof`, which belong to the window that loaded the kit.

export interface Point {
  x: number;
  y: number;
}

type Events = HTMLElementEventMap & DocumentEventMap & WindowEventMap;

/** Adds listeners for the capture phase. Returns the way to remove them. */
export function listen(
  target: EventTarget,
  listeners: { [Type in keyof Events]?: (event: Events[Type]) => void },
): () => void {
  // Each listener is added for the type of event that it takes.
  const entries = Object.entries(listeners) as [string, EventListener][];
  const options = (type: string) => ({
    capture: true,
    passive: type === "wheel" || type === "touchmove",
  });
  for (const [type, listener] of entries) target.addEventListener(type, listener, options(type));
  return () => {
    for (const [type, listener] of entries) target.removeEventListener(type, listener, true);
  };
}

export function isElement(target: EventTarget | null | undefined): target is HTMLElement {
  return !!target && "nodeType" in target && target.nodeType === Node.ELEMENT_NODE;
}

/** The element's parent, or the host of its shadow root. */
export function parentOf({ parentElement, parentNode }: Element): Element | null {
  const host: EventTarget | undefined = parentNode && Reflect.get(parentNode, "host");
  return parentElement ?? (isElement(host) ? host : null);
}

/** The document or shadow root that an element is in. */
function treeOf(element: Element): Document | ShadowRoot {
  const isTree = (node: Node): node is Document | ShadowRoot => "activeElement" in node;
  const root = element.getRootNode();
  return isTree(root) ? root : element.ownerDocument;
}

/** What has focus in the element's document or shadow root. */
export function getActiveElement(element: Element): Element | null {
  return treeOf(element).activeElement ?? element.ownerDocument.activeElement;
}

export function centerOf({ x, y, width, height }: DOMRect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whether a point is in a box, or within `margin` of it. */
export function contains(box: DOMRect, { x, y }: Point, margin = 0): boolean {
  return (
    box.width > 0 && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= margin
  );
}

export function overlaps(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The nearest point in a box. A browser counts a tap just beside a button as a tap on it. */
export function clampTo(box: DOMRect, { x, y }: Point): Point {
  return {
    x: Math.min(Math.max(x, box.left), box.right),
    y: Math.min(Math.max(y, box.top), box.bottom),
  };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Scrolls whatever is around an element, from the inside out, until it has moved up by `distance`. */
export function scrollAround(element: Element, distance: number): void {
  let left = distance;
  for (let outer = parentOf(element); outer && Math.abs(left) >= 1; outer = parentOf(outer)) {
    const before = outer.scrollTop;
    outer.scrollBy({ top: left, behavior: "instant" });
    left -= outer.scrollTop - before;
  }
}

/** It has not in jsdom, or while it is hidden. */
export function hasLayout(element: Element): boolean {
  return element.getClientRects().length > 0;
}

export const WHOLLY_VISIBLE = 3;

/**
 * How much of an element can be seen, and is not scrolled away, clipped or covered: from 0 for none
 * of it to 3 for its top, its middle and its bottom.
 */
export function visibilityOf(element: Element): number {
  if (!hasLayout(element)) return 0;
  const box = element.getBoundingClientRect();
  const { x, y } = centerOf(box);
  const isSeen = (height: number) => element.contains(treeOf(element).elementFromPoint(x, height));
  return [box.top + 1, y, box.bottom - 1].filter(isSeen).length;
}
