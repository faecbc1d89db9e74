import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { pressButtons } from "./person.js";

export const TIMEOUT = { timeout: 1_800_000 };
const PRESSES = Number(process.env.PRESSES ?? 400);
const FIRST_SEED = Number(process.env.SEED ?? 0);
const PRESSES_PER_RUN = 20;

const SIZES = { phone: { width: 375, height: 667 }, desktop: { width: 1100, height: 800 } };
const LAYOUTS = ["list", "inbox", "split", "popover", "transcript"].flatMap((surface) =>
  ["top", "bottom"].flatMap((anchor) =>
    Object.keys(SIZES).map((size) => ({ surface, anchor, size })),
  ),
);

/** Goes round the layouts until it has made this many presses, or `isDone` with the tally. */
export async function simulate(
  { serve, openPage, firstSeed = FIRST_SEED },
  presses,
  isDone = (_tally) => false,
) {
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
  for (let seed = firstSeed; tally.presses < presses && !isDone(tally); seed++) {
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

export async function expectPressesToLand(app) {
  const tally = await simulate(app, PRESSES);
  console.info(tally);
  expect(tally).toMatchObject({ wrongRequest: [], confirmedBySecond: [], untold: [] });
  expect(tally.firstPresses).toBeGreaterThan(PRESSES / 3);
  expect(tally.uncounted.length / tally.firstPresses).toBeLessThanOrEqual(0.01);
}
