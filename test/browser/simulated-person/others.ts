// Everything that happens around the person: the agent, colleagues, the network and the host app.
import { requestsFrom } from "subako-kit";
import { createMockSubako, textQuestion } from "subako-kit/mock";
import { createRandom } from "../../support/random.js";

export function createOthers({ seed, sessionCount, hostInserts }) {
  const random = createRandom(seed);
  Math.random = createRandom(seed + 1).next;
  const mock = createMockSubako();
  const sessions = Array.from({ length: sessionCount }, () => mock.createSession());
  const pending = () =>
    sessions.flatMap((session) =>
      requestsFrom(session.events).flatMap(({ event, status }) =>
        status === "pending" ? [{ session, event }] : [],
      ),
    );

  let count = 0;
  // Half of them are the same height, so that one's button can land exactly where another's was.
  const ask = (session = random.pick(sessions), call_id = `call_${++count}`) => {
    const rows = random.chance(0.5) ? 2 : random.between(1, 7);
    const args = Object.fromEntries(
      Array.from({ length: rows }, (_, at) => [`field_${at}`, random.below(9999)]),
    );
    session.requestApproval({
      call_id,
      arguments: args,
      result: { is_error: random.chance(0.05) },
    });
  };
  const arrive = () => {
    if (!random.chance(0.15)) return ask();
    const questions = [textQuestion({ required: false })];
    random.pick(sessions).requestInput({ call_id: `call_${++count}`, questions });
  };
  const settleAsColleague = () => {
    const { session, event } = random.pick(pending()) ?? {};
    if (!event) return;
    if (event.type === "input_requested")
      session.resolveInput(event.call_id, { type: "declined", data: {} });
    else if (random.chance(0.1)) ask(session, event.call_id);
    else session.resolveApproval(event.call_id, { decision: random.pick(["allow", "deny"]) });
  };

  const listeners = new Set();
  let blocks = { above: 0, below: 0 };
  const hostMoves = [];
  // The worst that a host can do: move the page by just the distance from one button to the next.
  const distanceBetweenButtons = () => {
    const tops = [...document.querySelectorAll(".sbk-actions > button:last-of-type")].map(
      (button) => button.getBoundingClientRect().y,
    );
    const first = tops.findIndex((top) => top > 0);
    return tops[first + 1] - tops[first] || 0;
  };
  const insert = () => {
    const where = random.pick(["above", "above", "below"]);
    const change = random.chance(0.6) ? distanceBetweenButtons() : random.between(10, 150);
    blocks = { ...blocks, [where]: blocks[where] > 0 ? 0 : change };
    hostMoves.push(performance.now());
    listeners.forEach((listener) => listener());
  };

  const fetch = async (url, init) => {
    const isPost = init.method === "POST";
    await new Promise((resolve) => setTimeout(resolve, isPost ? random.between(20, 700) : 20));
    if (isPost && random.chance(0.12))
      return new Response("", { status: random.pick([403, 429, 500]) });
    return mock.fetch(url, init);
  };

  const repeat = (meanMs, action) =>
    setTimeout(
      () => {
        action();
        repeat(meanMs, action);
      },
      random.below(2 * meanMs),
    );
  for (let first = 0; first < 6; first++) arrive();
  repeat(1500, () => pending().length < 8 && arrive());
  repeat(5000, settleAsColleague);
  if (hostInserts) repeat(2000, insert);

  return {
    sessions,
    hostMoves,
    client: mock.createClient({ fetch, pollIntervalMs: 1000, maxRetries: 0 }),
    getBlocks: () => blocks,
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
