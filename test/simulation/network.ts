/** The longest that a reply is under way. What is logged later than this before a POST cannot be known. */
export const MOST_LATENCY_MS = 200;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A stream that repeats old frames, cuts frames anywhere, and may end or stall halfway through one. */
function unreliable(body, dice) {
  const past = [];
  let stalled = false;
  return body.pipeThrough(
    new TransformStream({
      async transform(chunk, output) {
        if (stalled) return;
        await sleep(dice.below(MOST_LATENCY_MS));
        if (past.length > 0 && dice.chance(0.2)) output.enqueue(dice.pick(past));
        past.push(chunk);
        const cut = dice.below(chunk.length);
        output.enqueue(chunk.slice(0, cut));
        const fate = dice.below(12);
        if (fate === 0) output.terminate();
        else if (fate === 1) stalled = true;
        else output.enqueue(chunk.slice(cut));
      },
    }),
  );
}

/** A `fetch` to the mock that goes wrong for as long as `weather.rough` is set. It notes what each POST did. */
export function networkTo(mock, dice, weather, onEffect) {
  return async (url, init) => {
    const sentAt = Date.now();
    const roll = (odds) => weather.rough && dice.chance(odds);
    await sleep(dice.below(MOST_LATENCY_MS));
    if (roll(0.08)) throw new TypeError("Failed to fetch");
    if (roll(0.08)) return new Response("<html>", { status: 503 });

    const response = await mock.fetch(url, init);
    if (init.method === "POST" && response.ok && !response.headers.has("Idempotency-Replayed")) {
      onEffect({ seq: (await response.clone().json()).seq, body: init.body, sentAt });
    }
    await sleep(dice.below(MOST_LATENCY_MS));
    if (roll(init.method === "POST" ? 0.3 : 0.05)) {
      await response.body.cancel();
      throw new TypeError("Failed to fetch");
    }
    const isStream = url.includes("/stream") && response.ok;
    return isStream && weather.rough ? new Response(unreliable(response.body, dice)) : response;
  };
}
