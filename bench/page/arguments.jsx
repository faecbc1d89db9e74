import DiffViewer from "react-diff-viewer-continued";
import { allExpanded, JsonView } from "react-json-view-lite";
import "react-json-view-lite/dist/index.css";
import { ApprovalCard, parseEvent } from "subako-kit";
import { expectShown, find, findButton, press, showJson, unfold } from "./controls.js";
import { afterFrame, main, render, time, until } from "./timing.js";

export * from "./features.js";

function diffViewer(text, props) {
  const { old_string, new_string } = JSON.parse(text).arguments;
  return <DiffViewer oldValue={old_string} newValue={new_string} splitView={false} {...props} />;
}

const VIEWERS = {
  kit: (text) => <ApprovalCard event={parseEvent(text)} onDecide={() => {}} />,
  // An event from an app's own stream, which has lost its text.
  parsed: (text) => <ApprovalCard event={JSON.parse(text)} onDecide={() => {}} />,
  pre: (text) => <pre>{JSON.stringify(JSON.parse(text).arguments, null, 2)}</pre>,
  "react-json-view-lite": (text) => (
    <JsonView data={JSON.parse(text).arguments} shouldExpandNode={allExpanded} />
  ),
  "react-diff-viewer-continued": (text) => diffViewer(text),
  "without its worker": (text) => diffViewer(text, { disableWorker: true }),
};

async function eventText({ shape, size }) {
  return (await fetch(`/event?shape=${shape}&bytes=${size}`)).text();
}

/**
 * From the event's JSON text to the first frame that `shows` a text, `within` a selector. With a
 * `warmUpSize`, the viewer has drawn one call of that size before, and so has compiled its code.
 */
export async function firstFrame({ viewer, shows, within, warmUpSize, ...call }) {
  if (warmUpSize) {
    await firstFrame({ viewer, shape: call.shape, size: warmUpSize, shows: "" });
    render(null);
    await afterFrame();
  }
  const text = await eventText(call);
  const ms = await time(async () => {
    const element = VIEWERS[viewer](text);
    render(element);
    // It draws its diff in a later render.
    if (element.type === DiffViewer)
      await until(() => main.querySelector("tr") && main.textContent.includes(shows));
    await afterFrame();
  });
  expectShown(shows, within);
  return ms;
}

const scroll = () => scrollBy(0, 4000);
const showMore = () => unfold("Show more");

const READING = {
  unfolding: [
    ...Array(4).fill(showMore),
    // An object already shows its last keys.
    () => findButton("Skip to the end") && unfold("Skip to the end"),
    () => unfold("Show earlier"),
  ],
  scrolling: [() => scrollTo(0, 0), scroll, scroll, scroll],
  "the JSON view": [
    showJson,
    showMore,
    showMore,
    () => Promise.all([until(() => !main.querySelector(".sbk-json")), press("JSON")]),
  ],
  Find: [
    () => press("Find"),
    () => find("1"),
    () => press("Next match"),
    () => press("Previous match"),
    () => press("Previous match"),
    () => expectShown("1", "mark"),
    () => find("no such text"),
    () => find("999"),
    () => expectShown("999", "mark"),
  ],
};

/** The longest task in each way of reading a call. Chromium reports none under 50 ms. */
export async function longestTasks(call) {
  render(VIEWERS.kit(await eventText(call)));
  await afterFrame();
  let tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const longest = {};
  for (const [name, steps] of Object.entries(READING)) {
    tasks = [];
    for (const step of [...steps, () => {}]) {
      await step();
      await afterFrame();
    }
    longest[name] = Math.max(50, ...tasks.map(({ duration }) => duration));
  }
  return longest;
}
