import { isObject } from "../protocol/json.js";
import { httpError } from "./responses.js";

/** Asks one of the app's callbacks. Anything but `true` throws. */
export async function requirePass(name: string, ask: () => unknown): Promise<void> {
  let answer: unknown;
  try {
    answer = await ask();
  } catch (error) {
    console.error(`subako-kit: the proxy's ${name} threw, so the request was refused.`, error);
    throw httpError(500, "Access could not be checked, so nothing was done.");
  }
  if (answer === true) return;
  const message = isObject(answer) && typeof answer.refuse === "string" ? answer.refuse : "";
  throw httpError(403, message || "You are signed out, or not permitted to do this.");
}
