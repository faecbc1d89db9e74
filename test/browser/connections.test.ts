import { expect, test } from "vitest";
import { allow, buttonOn, statusesOn } from "../support/browser.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp();

/** A headless tab is always visible, so this stands in for the person switching tabs. */
const setHidden = (page, hidden) =>
  page.evaluate(
    (state) => {
      Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
    hidden ? "hidden" : "visible",
  );

test("ten cards of one session share one page request and one stream", async () => {
  const { page, session, go } = await openApp();
  for (let count = 0; count < 10; count++) session.requestApproval();
  const reads = [];
  page.on("request", (request) => request.url().includes("/events") && reads.push(request.url()));
  await go("transcript");
  await expect.poll(() => session.openStreams).toBe(1);
  expect(await statusesOn(page)).toEqual(Array(10).fill("pending"));
  expect(reads).toHaveLength(2);
});

test.each([
  ["many", 2],
  ["inbox", 0],
])(
  "fifty sessions (%s) take %i streams, and any of them can be asked and answered",
  async (scenario, streams) => {
    const { page, mock, go } = await openApp();
    const sessions = Array.from({ length: 50 }, () => mock.createSession());
    const open = () => sessions.reduce((sum, { openStreams }) => sum + openStreams, 0);
    await go(scenario, { ids: sessions.map(({ id }) => id).join() });
    await page.waitForRequest((request) =>
      request.url().includes(`${sessions[49].id}/events?order=asc`),
    );
    const { settled } = sessions[49].requestApproval();
    await allow(page);
    expect(await settled).toMatchObject({ decision: "allow" });
    expect(open()).toBe(streams);
  },
);

test("of eight tabs only the one in view streams, a hidden one learns of a request, and a POST gets through", async () => {
  const { page, session, urlOf } = await openApp();
  const hidden = [];
  for (let count = 0; count < 7; count++) {
    const tab = await page.context().newPage();
    await tab.goto(urlOf("transcript"));
    await expect.poll(() => session.openStreams).toBe(1);
    await setHidden(tab, true);
    await expect.poll(() => session.openStreams).toBe(0);
    hidden.push(tab);
  }
  await page.goto(urlOf("transcript"));
  const { settled } = session.requestApproval();
  await expect.poll(() => hidden[0].title()).toBe("Requested");
  await allow(page);
  expect(await settled).toMatchObject({ decision: "allow" });
  expect(session.openStreams).toBe(1);
  await setHidden(hidden[0], false);
  await expect.poll(() => session.openStreams).toBe(2);
});

test("Allow while offline fails, and is not sent when the network returns", async () => {
  const { page, session, mock, go } = await openApp();
  session.requestApproval();
  await go("list");
  await buttonOn(page, "Allow").waitFor();
  await page.context().setOffline(true);
  await allow(page);
  await page.getByRole("alert").waitFor();
  await page.context().setOffline(false);
  session.requestInput();
  await expect.poll(() => statusesOn(page)).toEqual(["pending", "pending"]);
  expect(mock.posted).toEqual([]);
});

test("an origin that is not allowed gets an error that names allowed_origins, and no secret", async () => {
  const { page, go } = await openApp({ mock: { allowedOrigins: [] } });
  const logged = page.waitForEvent("console", (message) => message.text().startsWith("subako-kit"));
  await go("list");
  expect((await logged).text()).toBe(
    "subako-kit: Subako could not be reached. A likely cause is that this page's origin is not in the agent's allowed_origins.",
  );
  expect(
    await page.evaluate(() => sessionStorage.length + localStorage.length + document.cookie.length),
  ).toBe(0);
});

test(
  "1,000 mounts and 100,000 events leave no stream, timer or listener, and a flat heap",
  { timeout: 600_000 },
  async () => {
    const { page, session, go } = await openApp();
    await page.addInitScript(() => {
      window.timers = new Set();
      for (const [set, clear] of [
        ["setTimeout", "clearTimeout"],
        ["setInterval", "clearInterval"],
      ]) {
        const [start, stop] = [window[set], window[clear]];
        window[set] = (run, ms) => {
          const id = start(() => (set === "setTimeout" && window.timers.delete(id), run()), ms);
          window.timers.add(id);
          return id;
        };
        window[clear] = (id) => (window.timers.delete(id), stop(id));
      }
    });
    session.requestApproval();
    session.requestInput();
    await go("switch");
    const devtools = await page.context().newCDPSession(page);
    const flip = (times) =>
      page.evaluate(async (count) => {
        for (let done = 0; done < count; done++) {
          const had = document.querySelector("[data-call-id]") !== null;
          document.querySelector("#switch").click();
          while ((document.querySelector("[data-call-id]") !== null) === had)
            await scheduler.postTask(() => {}, { delay: 1 });
        }
      }, times);
    const measure = async () => {
      for (let passes = 0; passes < 3; passes++) await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      return { heap: usedSize, ...(await devtools.send("Memory.getDOMCounters")) };
    };
    const stream = async (events) => {
      for (let run = 0; run < events / 100; run++) {
        for (let call = 0; call < 33; call++) {
          const call_id = `${events}.${run}.${call}`;
          session.append({
            type: "tool_call",
            call_id,
            name: "search",
            arguments: { query: call_id },
          });
          session.append({ type: "tool_result", call_id, content: [], is_error: false });
          session.say("Still looking.");
        }
        session.append({ type: "run_completed", run_id: `${run}` });
      }
      // One after the other, since the reader holds on to its last chunk, which may be a large one.
      for (const ask of [() => session.requestApproval(), () => session.requestInput()]) {
        await page.locator(`[data-call-id=${ask().event.call_id}]`).waitFor();
      }
      await expect
        .poll(() => statusesOn(page), { timeout: 60_000 })
        .toEqual(["pending", "pending"]);
    };

    // Everything runs for a while first, so that compiled code and Playwright's own are not counted.
    await flip(201);
    await stream(10_000);
    const mounted = await measure();
    await stream(100_000);
    expect((await measure()).heap - mounted.heap).toBeLessThan(1_000_000);

    await flip(1);
    const unmounted = await measure();
    await flip(2000);
    await expect.poll(() => session.openStreams).toBe(0);
    await expect.poll(() => page.evaluate(() => window.timers.size)).toBe(0);
    const after = await measure();
    expect(after.jsEventListeners).toBeLessThanOrEqual(unmounted.jsEventListeners);
    // Compiled code is still growing. One card kept from each mount would be ten times this.
    expect(after.heap - unmounted.heap).toBeLessThan(2_000_000);
  },
);
