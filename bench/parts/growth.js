import { IN_NODE } from "../in-node.js";
import { compare, inTurns, report } from "../report.js";

export async function growth(stage) {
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
}
