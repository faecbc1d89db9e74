import { compare } from "../report.js";
import { SHAPES } from "../shapes.js";

export async function calls(stage) {
  for (const shape of Object.keys(SHAPES)) {
    for (const bytes of [1e6, 1e7]) {
      const title = `first frame, ${shape}, ${bytes / 1e6} MB`;
      await compare(title, bytes > 1e6 ? 3 : 9, ["kit", "pre", "floor", "parsed"], (viewer) =>
        stage.sample("firstFrame", { viewer, shape, bytes }),
      );
    }
  }
}

export async function unfolding(stage) {
  for (const shape of Object.keys(SHAPES)) {
    await compare(`longest task in unfolding, ${shape}, 10 MB`, 5, ["kit"], () =>
      stage.sample("unfold", { shape, bytes: 1e7 }),
    );
  }
}

export async function limits(stage) {
  for (const [shape, bytes] of [
    ["records", 2 ** 24 + 1],
    ["wide", 2 ** 24 + 1],
    ["tooDeep", 201],
  ]) {
    await compare(`refusal, ${shape}`, 3, ["kit"], (viewer) =>
      stage.sample("firstFrame", { viewer, shape, bytes }),
    );
  }
}
