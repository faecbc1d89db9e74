import { compare } from "../report.js";

export async function forms(stage) {
  for (const [title, work, given] of [
    ["first mount, 4 options", "mount", { options: 4 }],
    ["warm mount, 4 options", "mount", { options: 4, warm: true }],
    ["warm mount, 500 options", "mount", { options: 500, warm: true }],
    ["warm mount, 2,000 Japanese options", "mount", { options: 2000, japanese: true, warm: true }],
    ["keystroke, 4 options", "keystroke", { options: 4 }],
    ["keystroke, 500 options", "keystroke", { options: 500 }],
  ]) {
    const names = given.options === 4 ? ["kit", "rjsf", "floor"] : ["kit", "rjsf"];
    await compare(title, given.options === 500 ? 7 : 3, names, (library) =>
      stage.sample(work, { library, ...given }),
    );
  }
  await compare("first Submit", 3, ["kit"], (library) =>
    stage.sample("submit", { library, options: 4 }),
  );
  await compare("slowest filtering of 10,000 options", 3, ["English", "Japanese"], (name) =>
    stage.sample("filter", { options: 10_000, japanese: name === "Japanese" }),
  );
}
