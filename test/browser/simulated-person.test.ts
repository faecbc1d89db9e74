// A seeded person in a hurry, among colleagues, arrivals, failures and a host that inserts content.
// `npm run simulate:person` makes 2,000 presses. The page's clock is stepped, so that a busy machine
// changes nothing; `CLOCK=real` lets it run.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { withChromium } from "../support/browser.js";
import { withTestAppServer } from "../support/test-app.js";
import { pressButtons } from "./simulated-person/person.js";

const PRESSES = Number(process.env.PRESSES ?? 320);
const FIRST_SEED = Number(process.env.SEED ?? 0);
const PRESSES_PER_RUN = 20;
const TIMEOUT = { timeout: 1_800_000 };

const SIZES = { phone: { width: 375, height: 667 }, desktop: { width: 1100, height: 800 } };
const LAYOUTS = ["list", "inbox", "popover", "transcript"].flatMap((surface) =>
  ["top", "bottom"].flatMap((anchor) =>
    Object.keys(SIZES).map((size) => ({ surface, anchor, size })),
  ),
);

const openPage = withChromium();

/** Goes round the layouts until it has made this many presses, or `isDone` with the tally. */
async function simulate(serve, presses, isDone = (_tally) => false) {
  const tally = {
    presses: 0,
    firstPresses: 0,
    excused: 0,
    wrongRequest: [],
    confirmedBySecond: [],
    uncounted: [],
    untold: [],
  };
  const { urlOf } = await serve();
  for (let seed = FIRST_SEED; tally.presses < presses && !isDone(tally); seed++) {
    const { surface, anchor, size } = LAYOUTS[seed % LAYOUTS.length];
    const round = Math.floor(seed / LAYOUTS.length);
    const host = (seed + (seed >> 1) + round) % 2 === 0 ? "quiet" : "busy";
    const pointer = size === "phone" || round % 3 === 2 ? "touch" : "mouse";
    const page = await openPage({ viewport: SIZES[size], hasTouch: pointer === "touch" });

    const isReal = process.env.CLOCK === "real";
    const wait = isReal ? sleep : (ms) => page.clock.runFor(ms);
    if (!isReal) await page.clock.install({ time: 0 });
    if (!isReal) await page.clock.pauseAt(60_000);
    await page.goto(urlOf(surface, { surface, anchor, host, seed: seed * 3 }));
    await page.waitForSelector(".content", { state: "attached" });
    await wait(1000);

    const name = `seed ${seed} (${[surface, anchor, size, pointer, host].join(" ")})`;
    await pressButtons({
      page,
      wait,
      seed: seed * 3,
      pointer,
      presses: PRESSES_PER_RUN,
      tally,
      name,
    });
    await page.context().close();
  }
  return tally;
}

const entry = "test/browser/simulated-person/page.tsx";

describe("the kit", () => {
  const serve = withTestAppServer({ entry });

  test(
    "acts only on what was aimed at, counts 99% of first presses, and explains the rest",
    TIMEOUT,
    async () => {
      const tally = await simulate(serve, PRESSES);
      console.info(tally);
      expect(tally).toMatchObject({ wrongRequest: [], confirmedBySecond: [], untold: [] });
      expect(tally.firstPresses).toBeGreaterThan(PRESSES / 3);
      expect(tally.uncounted.length / tally.firstPresses).toBeLessThanOrEqual(0.01);
    },
  );
});

/** Builds the page with one part of the kit cut out, to show that the simulation notices. */
function without(file, pattern, replacement) {
  const transform = (code, id) =>
    file.test(id) ? code.replaceAll(pattern, replacement) : undefined;
  return withTestAppServer({ entry, plugins: [{ name: "without", enforce: "pre", transform }] });
}

describe("the kit without its stillness", () => {
  const serve = without(
    /ui\/stillness\.ts$/,
    "isOpen(card.controller.getSnapshot().status)",
    "false",
  );

  test("loses far more than 1% of first presses", TIMEOUT, async () => {
    const tally = await simulate(serve, 2000, ({ uncounted }) => uncounted.length >= 10);
    console.info(tally);
    expect(tally.uncounted.length / tally.firstPresses).toBeGreaterThan(0.03);
  });
});

describe("the kit without its guard", () => {
  // Every press passes as a scripted single click.
  const serve = without(/ui\/guard\//, /(\w+\.|(?<=!))isTrusted|press\.detail/g, "0");

  test("acts on a request that was not aimed at", TIMEOUT, async () => {
    const tally = await simulate(serve, 2000, ({ wrongRequest }) => wrongRequest.length > 0);
    console.info(tally);
    expect(tally.wrongRequest).not.toEqual([]);
  });
});
