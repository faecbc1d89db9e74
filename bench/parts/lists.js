import { setTimeout as sleep } from "node:timers/promises";
import { createMockSubako } from "subako-kit/mock";
import { proxyTo } from "../proxy.js";
import { compare, inTurns, report } from "../report.js";

/** A new mock behind the page's proxy, with these many sessions and waiting requests. */
function serveRequests(stage, { sessionCount = 1, count, roundTripMs = 0 }) {
  const mock = createMockSubako();
  const sessions = Array.from({ length: sessionCount }, () => mock.createSession());
  for (let at = 0; at < count; at++) {
    const order = { order_id: `ord_${10_000 + at}`, amount: at, reason: "It arrived broken." };
    sessions[at % sessionCount].requestApproval({ arguments: order });
  }
  const proxy = proxyTo(mock);
  stage.serveApi(async (request) => {
    if (roundTripMs > 0) await sleep(roundTripMs);
    return proxy(request);
  });
  return sessions;
}

export async function chat(stage) {
  const count = 200;
  for (const layout of ["beside", "above"]) {
    const [{ id: sessionId }] = serveRequests(stage, { count });
    await compare(`main thread for 120 tokens, ${layout}`, 5, ["read-only", "waiting"], (cards) =>
      stage.inPage(async (page) => {
        await stage.call(page, "openChat", {
          sessionId,
          count,
          layout,
          readOnly: cards === "read-only",
        });
        await stage.call(page, "streamTokens", { count: 60 });
        return stage.busyDuring(page, () => stage.call(page, "streamTokens", { count: 120 }));
      }),
    );
  }
}

export async function proxy(stage) {
  await compare("press to receipt, at 150 ms", 7, ["one round trip", "kit"], (name) => {
    const [{ id: sessionId }] = serveRequests(stage, { count: 1, roundTripMs: 150 });
    return stage.sample("pressToReceipt", { sessionId, isBare: name !== "kit" });
  });
}

/** The main thread's time for each thing that is done with an inbox. */
function workInbox(stage, { layout, sessionCount, count }) {
  const sessions = serveRequests(stage, { sessionCount, count });
  const ids = sessions.map(({ id }) => id);
  return stage.inPage(async (page) => {
    const busy = (name, options) => stage.busyDuring(page, () => stage.call(page, name, options));
    const times = {
      opening: await busy("openInbox", { ids, count, layout, pollIntervalMs: 1000 }),
    };
    if (layout === "split") {
      times["allowing ten"] = await busy("allowRows", { count: 10 });
      times.searching = await stage.busyDuring(page, async () => {
        times["slowest key"] = await stage.call(page, "searchInbox", { query: "ord_10123" });
      });
    }
    for (const session of sessions) session.endRun();
    return { ...times, clearing: await busy("untilWaiting", { count: 0 }) };
  });
}

export async function inbox(stage) {
  const sizes = [200, 2000];
  for (const [layout, perSession] of [
    ["split", Infinity],
    ["split", 10],
    ["cards", 10],
  ]) {
    const results = await inTurns(3, sizes, (count) =>
      workInbox(stage, { layout, count, sessionCount: Math.max(1, count / perSession) }),
    );
    const title = `${layout}, ${perSession === Infinity ? "one session" : `${perSession} a session`}`;
    for (const work of Object.keys(results[0][0]))
      report(
        `${title}, ${work}`,
        sizes,
        results.map((all) => all.map((one) => one[work])),
      );
  }
}
