import { createRoot } from "react-dom/client";

/** Draws an app. `usableAt` resolves to the time of the first frame that has its text field. */
export function start(element) {
  const main = document.querySelector("main");
  globalThis.usableAt = new Promise((resolve) => {
    const afterFrame = () =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    const observer = new MutationObserver(
      () => main.querySelector("input[type=text]") && afterFrame(),
    );
    observer.observe(main, { subtree: true, childList: true });
  });
  void Promise.resolve(element).then((ready) => createRoot(main).render(ready));
}

const query = new URLSearchParams(location.search);
export const sessionId = query.get("sessionId");

/** The request, which is in the page's URL, or else takes one round trip to fetch. */
export async function getEvent() {
  if (!sessionId) return JSON.parse(query.get("event"));
  const { items } = await (await fetch(`/api/v1/sessions/${sessionId}/events?order=desc`)).json();
  return items[0];
}
