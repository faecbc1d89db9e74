import { main, typeInto, until } from "./timing.js";

export const findButton = (name) =>
  [...main.querySelectorAll("button")].find(
    (button) => (button.ariaLabel ?? button.textContent) === name,
  );

/** Presses a button. React has drawn the result by the time that this resolves. */
export const press = async (name) => findButton(name).click();

/** What is unfolded is drawn in a later task. */
export const unfold = (name) => Promise.all([until(() => true), press(name)]);

export async function showJson() {
  const shown = until(() => main.querySelector(".sbk-json"));
  await press("JSON");
  await shown;
}

/** Searches the arguments, and waits for the count. */
export async function find(query) {
  const status = main.querySelector(".sbk-find-status");
  const before = status.textContent;
  const answered = until(() => status.textContent !== before);
  typeInto(main.querySelector("[type=search]"), query);
  await answered;
}

/** A time counts only if the thing that was timed is on the page. */
export function expectShown(text, selector = ":scope > *") {
  if ([...main.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text)))
    return;
  throw new Error(`No ${selector} shows "${text}": ${main.textContent.slice(0, 500)}`);
}
