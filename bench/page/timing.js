import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

export const main = document.querySelector("main");
export const root = createRoot(main);

export const nextTask = () => scheduler.postTask(() => {}, { priority: "background" });
export const afterFrame = () => new Promise(requestAnimationFrame).then(nextTask);
export const layOut = () => main.offsetHeight;
export const render = (element) => flushSync(() => root.render(element));

export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Resolves as soon as the page passes a test. */
export function until(test) {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The page never got there.")), 120_000);
    const observer = new MutationObserver(() => test() && resolve(observer.disconnect()));
    observer.observe(main, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
}

export const cardCount = () =>
  main.querySelectorAll("[data-call-id]:not([data-status=loading])").length;

export function typeInto(input, value) {
  Reflect.set(HTMLInputElement.prototype, "value", value, input);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
