// Times what the Why, Products, Replay and Share panels ask for: node bench/insight.ts PROJECT
import { outlineOf } from "../src/core/finder/outline.ts";
import { explainer } from "../src/core/insight/explain.ts";
import { range } from "../src/core/numbers.ts";
import { quietly } from "../src/core/progress.ts";
import { openFinder } from "../src/main/usecases/finder.ts";
import { findProducts, pathsSheet, productReach, replayShopper, stepWeights } from "../src/main/usecases/insight.ts";
import { walk } from "../src/walk/walk.ts";

const SAMPLES = 10;
const path = process.argv[2];
const { bundle, fit } = openFinder({ path });

/** CPU time: of the first call, which loads what the rest reuse, and of the median and the slowest of the rest. */
function time<Result>(what: string, work: (sample: number) => Result, samples = SAMPLES): Result[] {
  const runs = range(samples + 1).map((sample) => {
    const before = process.cpuUsage();
    const result = work(sample);
    const { user, system } = process.cpuUsage(before);
    return { result, ms: Math.round((user + system) / 1000) };
  });
  const rest = runs.slice(1).toSorted((a, b) => a.ms - b.ms);
  console.log(`${what}: first ${runs[0].ms} ms, median ${rest[samples >> 1].ms} ms, slowest ${rest.at(-1)?.ms} ms`);
  return runs.map(({ result }) => result);
}

const steps = [outlineOf(bundle, fit)];
for (const { branches } of steps) steps.push(...branches);
const spread = <Item>(items: Item[], sample: number) => items[Math.floor((sample / SAMPLES) * (items.length - 1))];

time("open the finder", () => openFinder({ path }));
time("reasons", (sample) => explainer(bundle, walk(bundle, spread(steps, sample).typical))(0));
const weighed = time("weights", (sample) => stepWeights({ path, replies: spread(steps, sample).typical }));
console.log("  explained:", weighed.map(({ summary }) => summary?.explained.toFixed(2) ?? "own").join(" "));
time("search", (sample) => findProducts({ path, search: spread(bundle.products, sample).name }));
const reached = time("paths to a product", (sample) =>
  productReach({ path, product: spread(bundle.products, sample).id }),
);
console.log(
  `  ${reached.filter(({ found }) => found).length} of ${reached.length} reached, ${reached.filter(({ exhaustive }) => exhaustive).length} exhaustively searched`,
);
const replays = time("replay", (sample) => replayShopper({ path, shopper: { step: spread(steps, sample).id } }));
console.log(`  a shopper found for ${replays.filter(Boolean).length} of ${replays.length} steps`);
const [sheet] = time("spreadsheet", () => pathsSheet({ path }, quietly), 1);
console.log(`  ${sheet.paths} rows, by ${sheet.by}`);
