import { ApprovalCard, parseEvent } from "subako-kit";
import { afterFrame, main, render, time } from "./timing.js";

const VIEWERS = {
  kit: (text) => <ApprovalCard event={parseEvent(text)} onDecide={() => {}} />,
  // An event from an app's own stream, which has lost its text.
  parsed: (text) => <ApprovalCard event={JSON.parse(text)} onDecide={() => {}} />,
  // What any viewer must do: parse the event, and draw something.
  floor: (text) => <pre>{JSON.parse(text).tool}</pre>,
  pre: (text) => <pre>{JSON.stringify(JSON.parse(text).arguments, null, 2)}</pre>,
};

async function eventText({ shape, bytes }) {
  return (await fetch(`/event?shape=${shape}&bytes=${bytes}`)).text();
}

/** From the event's JSON text to the first frame. */
export async function firstFrame(options) {
  const text = await eventText(options);
  return time(() => (render(VIEWERS[options.viewer](text)), afterFrame()));
}

/** The longest task in unfolding, scrolling and switching views. Chromium reports none under 50 ms. */
export async function unfold(options) {
  render(VIEWERS.kit(await eventText(options)));
  await afterFrame();
  const press = (name) => () =>
    [...main.querySelectorAll("button")].find(({ textContent }) => textContent === name).click();
  const scroll = () => scrollBy(0, 4000);
  const steps = [
    ...Array(6).fill(press("Show more")),
    scroll,
    scroll,
    press("JSON"),
    press("JSON"),
    press("Skip to the end"),
    press("Show earlier"),
  ];
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  for (const step of [...steps, () => {}]) {
    step();
    await afterFrame();
  }
  return Math.max(50, ...tasks.map(({ duration }) => duration));
}
