// A seeded person in a hurry, among colleagues, arrivals, failures and a host that inserts content.
// `npm run simulate:person` makes 2,000 presses. The page's clock is stepped, so that a busy machine
// changes nothing; `CLOCK=real` lets it run.
import { describe, expect, test } from "vitest";
import { withChromium } from "../support/browser.js";
import { withTestAppServer } from "../support/test-app.js";
import { expectPressesToLand, simulate, TIMEOUT } from "./simulated-person/simulate.js";

const openPage = withChromium();
const entry = "test/browser/simulated-person/page.tsx";

describe("the kit", () => {
  const serve = withTestAppServer({ entry });

  test(
    "acts only on what was aimed at, counts 99% of first presses, and explains the rest",
    TIMEOUT,
    () => expectPressesToLand({ serve, openPage }),
  );

  test.each([
    ["rows arrive beside the open card of an inbox at the page's bottom", 51],
    ["a press takes focus from a card that has been replaced", 52],
    ["a focused card settles while the panel is scrolled to its end", 55],
  ])("loses no press when %s", TIMEOUT, async (_, firstSeed) => {
    expect((await simulate({ serve, openPage, firstSeed }, 20)).uncounted).toEqual([]);
  });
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
    const tally = await simulate(
      { serve, openPage },
      2000,
      ({ uncounted }) => uncounted.length >= 10,
    );
    console.info(tally);
    expect(tally.uncounted.length / tally.firstPresses).toBeGreaterThan(0.03);
  });
});

describe("the kit without its guard", () => {
  // Every press passes as a scripted single click.
  const serve = without(/ui\/guard\//, /(\w+\.|(?<=!))isTrusted|press\.detail/g, "0");

  test("acts on a request that was not aimed at", TIMEOUT, async () => {
    const tally = await simulate(
      { serve, openPage },
      2000,
      ({ wrongRequest }) => wrongRequest.length > 0,
    );
    console.info(tally);
    expect(tally.wrongRequest).not.toEqual([]);
  });
});
