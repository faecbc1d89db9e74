// One rule: Enter in a plain one-line field goes to the next field, and sends only from the last.
import type { KeyboardEvent } from "react";
import { hasLayout, isElement } from "../ui/dom.js";
import { isComposing, isPlainEnter } from "../ui/keyboard.js";

const TEXT_TYPES = new Set(["text", "email", "url", "tel", "password", "number", "date", "time"]);
const BUTTON_TYPES = new Set(["button", "submit", "reset", "image", "file", "color"]);
/** A field in which Enter picks from a list. */
const COMBOBOX = `[role=combobox], [aria-haspopup]:not([aria-haspopup=false]), [aria-autocomplete], [aria-expanded], [list]`;
const FIELD = "input:not([type=hidden]), textarea, select, [role=combobox], [contenteditable=true]";
/** A widget may be made of these alone, as a seat map is. */
const PRESSABLE = "button:not([data-size=small]), [tabindex]";
const QUESTION = "[data-sbk-question]";

function isInput(target: EventTarget): target is HTMLInputElement {
  return isElement(target) && target.localName === "input";
}

function isPlainField(input: HTMLInputElement): boolean {
  return (
    TEXT_TYPES.has(input.type) && !input.matches(COMBOBOX) && !input.closest("[role=combobox]")
  );
}

/** All that Enter can go to in a form, in order. */
function stopsIn(form: Element): HTMLElement[] {
  return [...form.querySelectorAll<HTMLElement>(`${FIELD}, ${QUESTION} :is(${PRESSABLE})`)].filter(
    (stop) => !stop.matches(':disabled, [tabindex="-1"]') && !stop.closest("[hidden]"),
  );
}

/** A test for the stops that count from a field. In its own question a button only serves it, as a calendar does. */
function countsFrom(field: HTMLElement): (stop: HTMLElement) => boolean {
  const question = field.closest(QUESTION);
  return (stop) => stop.matches(FIELD) || !question?.contains(stop);
}

/** Tells a phone's keyboard what Enter does in each field of a form. */
export function setEnterKeyHints(form: Element): void {
  const stops = stopsIn(form);
  for (const field of stops.filter((stop) => isInput(stop) && isPlainField(stop))) {
    const hint = stops.findLast(countsFrom(field)) === field ? "send" : "next";
    if (field.getAttribute("enterkeyhint") !== hint) field.setAttribute("enterkeyhint", hint);
  }
}

const awaitingHints = new WeakSet<Element>();

/** The same before the next paint, and once however many of the form's questions ask. */
export function requestEnterKeyHints(form: Element): void {
  if (awaitingHints.has(form)) return;
  awaitingHints.add(form);
  queueMicrotask(() => {
    awaitingHints.delete(form);
    setEnterKeyHints(form);
  });
}

/** With no `submit`, as while the reason is open, Enter does nothing. */
export function onEnter(event: KeyboardEvent, submit: (() => void) | undefined): void {
  const { target, currentTarget: form, key } = event;
  if (key !== "Enter" || event.defaultPrevented || isComposing(event.nativeEvent)) return;
  // React also bubbles the events of a widget's portal to here.
  if (!isInput(target) || BUTTON_TYPES.has(target.type) || !form.contains(target)) return;
  // From no field does it reach a form around the card.
  event.preventDefault();
  if (!submit || !isPlainField(target) || event.repeat || !isPlainEnter(event)) return;

  const stops = stopsIn(form);
  const after = stops.slice(stops.indexOf(target) + 1).filter(countsFrom(target));
  const next = after.find((stop) => hasLayout(stop) || !hasLayout(form));
  if (!next) return submit();
  // A group of radios is entered at its checked one, as with Tab.
  const isPeer = (stop: HTMLElement) => stop.getAttribute("name") === next.getAttribute("name");
  (after.find((stop) => stop.matches("[type=radio]:checked") && isPeer(stop)) ?? next).focus();
}
