import { compare, inTurns, report } from "../report.js";
import { BY_BYTES } from "../shapes.js";

/** Something near the start of each shape, which every viewer shows at first. */
const SHOWS = {
  wide: "value 1",
  deep: "level",
  string: "sentence 1 of",
  japanese: "ご注文番号1の",
  records: "buyer1@example.com",
  escaped: "返金 1",
  indented: "Forlì 1",
};

/** Compares first frames twice: as the first thing that a page draws, and after one small call. */
async function coldAndWarm(stage, title, viewers, { small, kitDrawsIn, ...call }) {
  for (const warmUpSize of [undefined, small]) {
    await compare(`${title}, ${warmUpSize ? "warm" : "cold"}`, 3, viewers, (viewer) => {
      const within = viewer === "kit" ? kitDrawsIn : undefined;
      return stage.sample("firstFrame", { ...call, viewer, within, warmUpSize });
    });
  }
}

export async function calls(stage) {
  await compare("1 kB, cold", 3, ["kit", "pre"], (viewer) =>
    stage.sample("firstFrame", { viewer, shape: "records", size: 1000, shows: SHOWS.records }),
  );
  for (const shape of Object.keys(BY_BYTES)) {
    const call = { shape, size: 1e6, small: 1e4, shows: SHOWS[shape] };
    await coldAndWarm(stage, `1 MB, ${shape}`, ["kit", "pre"], call);
  }
}

/** One round, since a `<pre>` takes seconds. */
export async function hugeCalls(stage) {
  for (const shape of Object.keys(BY_BYTES)) {
    await compare(`10 MB, ${shape}, cold`, 1, ["kit", "pre", "parsed"], (viewer) =>
      stage.sample("firstFrame", { viewer, shape, size: 1e7, shows: SHOWS[shape] }),
    );
  }
}

export async function tables(stage) {
  for (const [shape, shows] of [
    ["payments", "elsewhere.test"],
    ["shipments", "by hand"],
  ]) {
    const call = { shape, size: 2000, small: 50, shows, kitDrawsIn: "tr[data-odd]" };
    await coldAndWarm(stage, `2,000 ${shape}`, ["kit", "react-json-view-lite"], call);
  }
}

export async function diffs(stage) {
  const viewers = ["kit", "react-diff-viewer-continued", "without its worker"];
  for (const [shape, shows] of [
    ["fewEdits", "USD"],
    ["manyEdits", "USD"],
    ["editedProse", "may waive"],
  ]) {
    const call = { shape, size: 5000, small: 50, shows, kitDrawsIn: "ins" };
    await coldAndWarm(stage, `5,000 lines, ${shape}`, viewers, call);
  }
}

export async function reading(stage) {
  for (const shape of Object.keys(BY_BYTES)) {
    const [samples] = await inTurns(3, [shape], () =>
      stage.sample("longestTasks", { shape, size: 1e6 }),
    );
    const names = Object.keys(samples[0]);
    const results = names.map((name) => samples.map((sample) => sample[name]));
    report(`longest task, ${shape}, 1 MB`, names, results);
  }
}

export async function limits(stage) {
  for (const [shape, size, shows] of [
    ["records", 2 ** 24 + 1, "over 16 MB"],
    ["japanese", 2 ** 24 + 1, "over 16 MB"],
    ["tooDeep", 201, "over 200 levels"],
    ["tooDeep", 100_000, "over 200 levels"],
  ]) {
    await compare(`refusal, ${shape}, ${size}`, 3, ["kit"], (viewer) =>
      stage.sample("firstFrame", { viewer, shape, size, shows }),
    );
  }
}

/** Each feature at one size and at ten times that, by turns in one warm page. */
export async function features(stage) {
  for (const [name, small] of await stage.sample("listFeatures")) {
    await stage.inPage(async (page) => {
      const sample = (size) => stage.call(page, "timeFeature", { name, size });
      await sample(small);
      await compare(name, 3, [small, small * 10], sample);
    });
  }
}
