export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const short = (value) =>
  value >= 100 ? Math.round(value).toString() : value.toPrecision(value >= 1 ? 3 : 2);
const spread = (values) =>
  `${short(median(values))} (${short(Math.min(...values))}–${short(Math.max(...values))})`;

/** Samples the contenders by turns, so that a busy moment costs them all alike. */
export async function inTurns(rounds, contenders, sample) {
  const results = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, contender] of contenders.entries()) results[at].push(await sample(contender));
  }
  return results;
}

export function report(title, names, results) {
  const cells = names.map((name, at) => {
    const ratio = at === 0 ? "" : ` = ${short(median(results[at]) / median(results[0]))}×`;
    return `${name} ${spread(results[at])}${ratio}`;
  });
  console.log(`${title}: ${cells.join("; ")}`);
}

export async function compare(title, rounds, names, sample) {
  report(title, names, await inTurns(rounds, names, sample));
}
