// `npm run bench`, or `npm run bench -- forms sessions` for some of it.
import { cpus } from "node:os";
import { createMockSubako } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";
import { checkSizes, measure } from "../scripts/sizes.js";
import { IN_NODE } from "./in-node.js";
import { SHAPES } from "./shapes.js";
import { openStage } from "./stage.js";

const stage = await openStage();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const short = (value) =>
  value >= 100 ? Math.round(value).toString() : value.toPrecision(value >= 1 ? 3 : 2);
const spread = (values) =>
  `${short(median(values))} (${short(Math.min(...values))}–${short(Math.max(...values))})`;

/** Samples the contenders by turns, so that a busy moment costs them all alike. */
async function inTurns(rounds, contenders, sample) {
  const results = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, contender] of contenders.entries()) results[at].push(await sample(contender));
  }
  return results;
}

function report(title, names, results) {
  const cells = names.map((name, at) => {
    const ratio = at === 0 ? "" : ` = ${short(median(results[at]) / median(results[0]))}×`;
    return `${name} ${spread(results[at])}${ratio}`;
  });
  console.log(`${title}: ${cells.join("; ")}`);
}

async function compare(title, rounds, names, sample) {
  report(title, names, await inTurns(rounds, names, sample));
}

const PARTS = {
  async sizes() {
    await checkSizes();
    const rjsf =
      'export { default } from "@rjsf/core"; export { default as ajv } from "@rjsf/validator-ajv8"';
    for (const [name, code] of [
      ["rjsf with ajv8", rjsf],
      ["react-hook-form", 'export { useForm } from "react-hook-form"'],
    ]) {
      console.log(`${name}: ${(await measure(code, import.meta.dirname)).kB.toFixed(1)} kB`);
    }
  },

  async forms() {
    for (const [work, warm] of [["mount", false], ["mount", true], ["keystroke"]]) {
      for (const [options, japanese] of [[4], [500], [5000], [2000, true]]) {
        const names = options === 4 ? ["kit", "floor", "rjsf"] : ["kit", "rjsf"];
        const title = `${warm ? "warm " : ""}${work}, ${options}${japanese ? " Japanese" : ""} options`;
        await compare(title, warm === false ? 21 : 11, names, (library) =>
          stage.sample(work, { library, options, japanese, warm }),
        );
      }
    }
    await compare("first Submit", 11, ["kit"], (library) =>
      stage.sample("submit", { library, options: 4 }),
    );
    await compare("slowest filtering of 10,000 options", 5, ["English", "Japanese"], (name) =>
      stage.sample("filter", { options: 10_000, japanese: name === "Japanese" }),
    );
  },

  async limits() {
    for (const [shape, bytes] of [
      ["records", 2 ** 24 + 1],
      ["wide", 2 ** 24 + 1],
      ["tooDeep", 201],
    ]) {
      await compare(`refusal, ${shape}`, 3, ["kit"], (viewer) =>
        stage.sample("firstFrame", { viewer, shape, bytes }),
      );
    }
  },

  async arguments() {
    for (const shape of Object.keys(SHAPES)) {
      for (const bytes of [1e6, 1e7]) {
        const title = `first frame, ${shape}, ${bytes / 1e6} MB`;
        await compare(title, bytes > 1e6 ? 3 : 9, ["kit", "pre", "floor", "parsed"], (viewer) =>
          stage.sample("firstFrame", { viewer, shape, bytes }),
        );
      }
    }
  },

  async unfolding() {
    for (const shape of Object.keys(SHAPES)) {
      await compare(`longest task in unfolding, ${shape}, 10 MB`, 5, ["kit"], () =>
        stage.sample("unfold", { shape, bytes: 1e7 }),
      );
    }
  },

  async sessions() {
    const mock = createMockSubako();
    mock.failAlways({ type: "latency", ms: 50 });
    const server = await serveMock(mock);
    const logs = new Map(
      [100, 100_000].map((length) => {
        const session = mock.createSession();
        while (session.events.length < length) {
          session.say("Looking into the order.");
          if (session.events.length % 40 === 0)
            session.append({ type: "run_completed", run_id: "run" });
        }
        session.requestApproval();
        return [length, { baseUrl: server.url, sessionId: session.id, token: session.token }];
      }),
    );
    await compare("first card, by the log's length", 11, [...logs.keys()], (length) =>
      stage.sample("openLog", logs.get(length)),
    );
    await server.close();
    await compare("10,000 live events", 11, ["parsing", "kit"], (reader) =>
      stage.sample("liveEvents", { reader }),
    );
  },

  async growth() {
    const hooks = [
      "useRequests",
      "usePendingRequests",
      "useConnection",
      "useApproval",
      "useInputForm",
    ];
    const cases = [
      ["inbox", 10],
      ["history", 100],
      ["pending", 20],
      ["drafts", 20],
      ...hooks.map((name) => ["hook", 100, name]),
    ];
    for (const [what, small, name] of cases) {
      const sizes = [small, small * 10];
      const results = await inTurns(5, sizes, (size) => stage.scaled({ what, size, name }));
      for (const unit of ["ms", "MB"])
        report(
          `${name ?? what}, ${unit}`,
          sizes,
          results.map((all) => all.map((one) => one[unit])),
        );
    }
    for (const [title, [small, setUp]] of Object.entries(IN_NODE)) {
      await compare(title, 7, [small, small * 10], async (size) => {
        const work = setUp(size);
        const start = performance.now();
        await work();
        return performance.now() - start;
      });
    }
  },
};

console.log(
  `Chromium ${stage.version}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
console.log("Milliseconds: median (least–most), and its ratio to the first on its line.");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
  await PARTS[name]();
await stage.close();
