// Times importing a million lines of a made-up visits log, the results, and learning from them.
// Usage: node bench/limits/visits.ts [LINES]
import { statSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { range } from "../../src/core/lib/numbers.ts";
import { quietly } from "../../src/core/lib/progress.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { sampleShop } from "../../src/core/sample/sampleShop.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { publishedFinder } from "../../src/main/usecases/publish.ts";
import { resultsOf, tallyVisits, changeTracking } from "../../src/main/usecases/results.ts";
import { train } from "../../src/main/usecases/train.ts";
import type { Bundle } from "../../src/walk/bundle.ts";
import { rank } from "../../src/walk/rank.ts";
import { movesTo } from "../../src/walk/trail.ts";
import { KINDS, reportText, shortKey, trailText } from "../../src/walk/visitReport.ts";
import { advance, openPlaces, start } from "../../src/walk/walk.ts";
import { scratchFolder } from "../support/files.ts";
import { timed, timeText } from "../support/timing.ts";

const LINES = Number(process.argv[2] ?? 1_000_000);
const WAYS = 5000;
const random = seededRandom(1);

/** The kinds and bodies of one shopper's reports. */
function wayThrough(bundle: Bundle): string[][] {
  const reports: string[][] = [];
  let position = start(bundle);
  for (; ; position = advance(bundle, position, [pick(random, openPlaces(bundle, position))])) {
    const finished = position.pending.length === 0;
    reports.push([finished ? KINDS.finished : KINDS.walking, trailText(movesTo(bundle, position))]);
    if (finished || random() < 0.1) break;
  }
  const product = shortKey(bundle.products[pick(random, rank(bundle, position, 4))].id);
  const keenness = random();
  if (keenness < 0.4) reports.push([KINDS.clicked, product]);
  if (keenness < 0.1) reports.push([KINDS.carted, product]);
  return reports;
}

function logOf(bundle: Bundle): Buffer {
  const ways = range(WAYS).map(() => wayThrough(bundle));
  const edition = bundle.tracking?.edition ?? "";
  const lines: string[] = [];
  for (let second = Date.UTC(2026, 0) / 1000; lines.length < LINES; second += 30) {
    const visit = shortKey(`${random()}`) + second.toString(36);
    pick(random, ways).forEach(([kind, body], sequence) => {
      const asktree = reportText({ edition, visit, sequence, kind, body });
      lines.push(JSON.stringify({ time: new Date(1000 * second), event: "answer", asktree }));
    });
  }
  return Buffer.from(lines.join("\n"));
}

const report = async (label: string, work: () => unknown) => console.log(`${label}: ${timeText(await timed(work))}`);

const path = join(scratchFolder(), "shop.asktree");
const shop = Object.entries(sampleShop()).map(([name, rows]) => ({ name, bytes: Buffer.from(Papa.unparse(rows)) }));
importFiles({ path, files: shop }, quietly);
await report("Training without visits", () => train({ path }, quietly));
changeTracking({ path }, { beacon: "/visits" });

const bytes = logOf(publishedFinder({ path }).bundle);
const importLog = () => importFiles({ path, files: [{ name: "log", bytes, visits: true }] }, quietly);
await report("Only JSON.parse of each line", () =>
  String(bytes)
    .split("\n")
    .map((line) => JSON.parse(line)),
);
await report("First import", importLog);
await report("The same log again", importLog);
await report("Results", () => resultsOf({ path }, tallyVisits({ path })));
await report("Training with visits", () => train({ path }, quietly));
console.log(
  `${LINES.toLocaleString("en")} lines, ${Math.round(bytes.length / 1e6)} MB, ${tallyVisits({ path }).visits.toLocaleString("en")} visits;`,
  `the project is ${Math.round(statSync(path).size / 1e6)} MB`,
);
