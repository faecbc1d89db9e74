import { compare } from "../report.js";

export async function forms(stage) {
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
}
