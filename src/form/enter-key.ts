import type { KeyboardEvent } from "react";
import { isElement } from "../ui/dom.js";
import { isComposing } from "../ui/keyboard.js";

const BUTTON_TYPES = new Set(["button", "submit", "reset", "image", "file", "color"]);
const CHOICE_TYPES = new Set(["radio", "checkbox", "range"]);

function isInput(target: EventTarget): target is HTMLInputElement {
  return isElement(target) && target.localName === "input";
}

/** Enter submits from a one-line field. From no field does it reach a form around the card. */
export function submitOnEnter(event: KeyboardEvent, submit: () => void): void {
  const { target, currentTarget, key } = event;
  if (key !== "Enter" || event.defaultPrevented || isComposing(event.nativeEvent)) return;
  if (!isInput(target) || BUTTON_TYPES.has(target.type)) return;
  // React also bubbles the events of a widget's portal to here.
  if (!currentTarget.contains(target)) return;
  event.preventDefault();
  if (!CHOICE_TYPES.has(target.type) && !event.repeat) submit();
}
