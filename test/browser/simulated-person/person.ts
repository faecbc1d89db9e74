import { createRandom } from "../../support/random.js";

/** How long before the aim a move of the host's can still be holding a button. */
const HOST_MOVE_LASTS_MS = 600;
/** The least that it takes to see what a card is, once they have opened it. */
const TAKING_IN_MS = 400;

/**
 * Works through the cards on a page: aims at a button, and presses that spot 150 to 600 ms later,
 * sometimes twice. The presses are real. Adds what came of them to `tally`.
 */
export async function pressButtons({ page, wait, seed, pointer, presses, tally, name }) {
  const random = createRandom(seed + 2);
  const look = (method, options) =>
    page.evaluate(([call, given]) => window.eyes[call](given), [method, options]);

  async function press(aim, jitter) {
    const { at, isPending } = await look("beforePress");
    const [x, y] = [aim.x, aim.y].map((place) => place + random.between(-jitter, jitter));
    await (pointer === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    const { effects, showsHint, hostMoves } = await look("afterPress");
    tally.presses++;

    const isExcused = hostMoves.some((moved) => moved >= aim.at && moved < at - 500);
    if (effects.some(({ isAimedAt }) => !isAimedAt)) {
      if (isExcused) tally.excused++;
      else tally.wrongRequest.push(`${name}: ${aim.label} at ${at}`);
    }
    const hasHostMoved = hostMoves.some((moved) => moved > aim.at - HOST_MOVE_LASTS_MS);
    const effect = effects.find(({ isAimedAt }) => isAimedAt)?.effect;
    return { at, isPending, hasHostMoved, showsHint, effect };
  }

  for (const last = tally.presses + presses; tally.presses < last;) {
    // Now and then they look away for long enough that the cards stop holding still.
    if (random.chance(0.04)) await wait(random.between(3000, 10_000));
    const choice = {
      skip: random.chance(0.15) ? random.below(8) : undefined,
      refuses: random.chance(0.3),
    };
    const hasChosen = await look("choose", choice);
    await wait(random.between(100, 1200) + (hasChosen?.isNewlyOpened ? TAKING_IN_MS : 0));
    const aim =
      hasChosen &&
      (await look("aim", { across: 0.2 + 0.6 * random.next(), down: 0.2 + 0.6 * random.next() }));
    if (!aim) continue;

    await wait(random.between(150, 600));
    const first = await press(aim, 0);
    if (random.chance(0.15)) {
      await wait(random.between(80, 600));
      const second = await press(aim, 4);
      if (first.effect === "stepped" && second.effect)
        tally.confirmedBySecond.push(`${name} at ${second.at}`);
    }
    await wait(200);

    if (!first.isPending || first.hasHostMoved) continue;
    tally.firstPresses++;
    if (first.effect) continue;
    tally.uncounted.push(`${name}: ${aim.label} at ${first.at}`);
    if (!first.showsHint || !(await look("wasToldSince", first.at)))
      tally.untold.push(tally.uncounted.at(-1));
  }
}
