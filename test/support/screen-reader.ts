import { virtual } from "@guidepup/virtual-screen-reader";
import { onTestFinished, vi } from "vitest";
import { advanceTimers } from "./timers.js";

const MOST_STEPS = 200;

/** Starts the virtual screen reader on the page, with fake timers, until the test ends. */
export async function startScreenReader() {
  vi.useFakeTimers();
  // Testing Library ends each user event with a timer, which it moves on only through this global.
  vi.stubGlobal("jest", { advanceTimersByTime: vi.advanceTimersByTime });
  await virtual.start({ container: document.body, advanceTimers: vi.advanceTimersByTime });
  onTestFinished(() => virtual.stop());
}

/** Everything that is spoken during an action and in the seconds after it. */
export async function spokenAfter(action, seconds = 1) {
  await virtual.clearSpokenPhraseLog();
  await action();
  // In steps, since React renders, and so starts its next timer, only at the end of each.
  for (let step = 0; step < seconds * 4; step++) await advanceTimers(250);
  return [...(await virtual.spokenPhraseLog())];
}

/** Moves the cursor on until it speaks this phrase, or a match. Returns all that it spoke. */
export async function readTo(target) {
  const phrases = [];
  while (phrases.length < MOST_STEPS) {
    await virtual.next();
    const phrase = await virtual.lastSpokenPhrase();
    phrases.push(phrase);
    if (target instanceof RegExp ? target.test(phrase) : phrase === target) return phrases;
  }
  throw new Error(`${target} was never spoken, only:\n${[...new Set(phrases)].join("\n")}`);
}

/** Reads the whole page from its top. */
export async function readPage() {
  await readTo("document");
  return readTo("end of document");
}

/** Moves to a control and activates it. Returns what is then spoken. */
export async function activate(target, seconds = 1) {
  await readTo(target);
  return spokenAfter(() => virtual.act(), seconds);
}

/** The phrases that came from live regions. */
export const announcements = (phrases) =>
  phrases.filter((phrase) => /^(polite|assertive):/.test(phrase));

/** Moves to a field and types in it. Returns what is then spoken. */
export async function typeInto(target, text) {
  await readTo(target);
  return spokenAfter(() => virtual.type(text));
}

/**
 * What the page's alert says. Screen readers speak an alert as it is inserted, but the virtual one
 * speaks only changes inside a live region, so its cursor has to go there.
 */
export async function readAlert() {
  await readTo("alert");
  return (await readTo("end of alert")).slice(0, -1).join(" ");
}
