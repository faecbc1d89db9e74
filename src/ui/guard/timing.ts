import { stillness } from "../stillness.js";

/** Too short to have read a call in, and long enough for a press that was meant for something else. */
const HOLD_MS = 500;
/** A press that the kit itself has put off its aim must never count, even a slow one. */
export const OWN_HOLD_MS = 600;
/** The longest between the two presses of a slow double tap. */
export const DOUBLE_PRESS_MS = 750;

/** Until when presses are rejected, after something that appeared or moved just now. */
export function holdFromNow(): number {
  return Math.max(performance.now() + HOLD_MS, stillness.lastMoveAt + OWN_HOLD_MS);
}

/** Whether something that has moved just now was moved by the kit. It is measured a frame or two late. */
export function isOwnMove(): boolean {
  return performance.now() - stillness.lastMoveAt < OWN_HOLD_MS - HOLD_MS;
}

/** When an event happened, on the clock of the kit's window. A busy page may handle it much later. */
export function timeOf({ timeStamp }: { timeStamp: number }, view: Window): number {
  return performance.now() - (view.performance.now() - timeStamp);
}
