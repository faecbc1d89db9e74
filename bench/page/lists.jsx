// The lists in an app, with Subako behind the proxy at `/api`.
import { useEffect, useState } from "react";
import { createClient, PendingRequests, RequestInbox, SubakoKitProvider } from "subako-kit";
import { afterFrame, cardCount, main, render, time, typeInto, until } from "./timing.js";

const show = (children, options) =>
  render(
    <SubakoKitProvider client={createClient({ baseUrl: "/api", ...options })}>
      {children}
    </SubakoKitProvider>,
  );
const buttonNamed = (name) =>
  [...main.querySelectorAll("button")].find(({ textContent }) => textContent === name);
const once = (test) => test() || until(test);

let setText;
function Chat() {
  const [text, set] = useState("");
  useEffect(() => void (setText = set), []);
  return <p>{text}</p>;
}

/** A chat `beside` the cards, or `above` them, where each new line pushes them down. */
export async function openChat({ sessionId, count, layout, readOnly }) {
  show(
    <div style={{ display: "grid", gridTemplateColumns: layout === "beside" ? "1fr 1fr" : "40em" }}>
      <Chat />
      <PendingRequests sessionId={sessionId} readOnly={readOnly} />
    </div>,
  );
  await until(() => cardCount() === count);
}

export async function streamTokens({ count }) {
  for (let token = 0; token < count; token++) {
    setText((text) => `${text} token`);
    await new Promise(requestAnimationFrame);
  }
}

/** From a press of Allow to its receipt, or else one bare request. */
export async function pressToReceipt({ sessionId, isBare }) {
  show(<PendingRequests sessionId={sessionId} />);
  await until(() => buttonNamed("Allow")?.ariaDisabled === null);
  if (isBare) return time(async () => (await fetch(`/api/v1/sessions/${sessionId}/events`)).json());
  const receipt = until(() => main.querySelector("[data-status=allowed]"));
  return time(() => (buttonNamed("Allow").click(), receipt));
}

const waitingCount = () =>
  Number(main.querySelector(".sbk-filter label")?.textContent.replaceAll(/\D/g, ""));

export async function untilWaiting({ count }) {
  await once(() => waitingCount() === count);
  await afterFrame();
}

export function openInbox({ ids, count, layout, pollIntervalMs }) {
  const sessions = ids.map((id, at) => ({ id, label: `Customer ${at}` }));
  show(<RequestInbox layout={layout} sessions={sessions} />, { pollIntervalMs });
  return untilWaiting({ count });
}

/** Types a query, and waits for the rows of each key. Gives the slowest key's time to its frame. */
export async function searchInbox({ query }) {
  const field = main.querySelector("[type=search]");
  const times = [];
  for (let typed = 1; typed <= query.length; typed++) {
    await afterFrame();
    const frame = new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    // At the start of a frame, so that only the work is timed, and not the wait for the next.
    const start = await frame;
    typeInto(field, query.slice(0, typed));
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    times.push(performance.now() - start);
  }
  await once(() => main.querySelectorAll("[data-request-row]").length === 1);
  return Math.max(...times);
}

/** Opens the first row that waits and allows it, so many times. */
export async function allowRows({ count }) {
  for (let done = 0; done < count; done++) {
    main.querySelector("[data-request-row]:not([data-ended])").click();
    await once(() => main.querySelector("[data-status=pending]"));
    buttonNamed("Allow").click();
    await once(() => main.querySelector("[data-status=allowed]"));
    await afterFrame();
  }
}
