/** The longest that a reply is under way. What is logged later than this before a POST cannot be known. */
export const MAX_LATENCY_MS = 200;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A stream that repeats old frames, cuts frames anywhere, and may end or stall halfway through one. */
function flakyStream(body, rng) {
  const past = [];
  let stalled = false;
  return body.pipeThrough(
    new TransformStream({
      async transform(chunk, output) {
        if (stalled) return;
        await sleep(rng.below(MAX_LATENCY_MS));
        if (past.length > 0 && rng.chance(0.2)) output.enqueue(rng.pick(past));
        past.push(chunk);
        const cut = rng.below(chunk.length);
        output.enqueue(chunk.slice(0, cut));
        const outcome = rng.below(12);
        if (outcome === 0) output.terminate();
        else if (outcome === 1) stalled = true;
        else output.enqueue(chunk.slice(cut));
      },
    }),
  );
}

/** A `fetch` that fails at random for as long as `network.unreliable` is set. It notes what each POST did. */
export function createFlakyFetch(fetch, rng, network, onEffect) {
  return async (url, init) => {
    const sentAt = Date.now();
    const fails = (probability) => network.unreliable && rng.chance(probability);
    await sleep(rng.below(MAX_LATENCY_MS));
    if (fails(0.08)) throw new TypeError("Failed to fetch");
    if (fails(0.08)) return new Response("<html>", { status: 503 });

    const response = await fetch(url, init);
    if (init.method === "POST" && response.ok && !response.headers.has("Idempotency-Replayed")) {
      onEffect({ seq: (await response.clone().json()).seq, body: init.body, sentAt });
    }
    await sleep(rng.below(MAX_LATENCY_MS));
    if (fails(init.method === "POST" ? 0.3 : 0.05)) {
      await response.body.cancel();
      throw new TypeError("Failed to fetch");
    }
    const isStream = url.includes("/stream") && response.ok;
    return isStream && network.unreliable
      ? new Response(flakyStream(response.body, rng))
      : response;
  };
}
