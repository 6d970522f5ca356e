// What a shopper downloads to finish, gzipped, with scripts and "Goes well with" but no pictures:
// npx node bench/limits/exportSizes.ts [PRODUCTS | PROJECT]. A number makes up a shop of 300 types.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { range, sum } from "../../src/core/lib/numbers.ts";
import { pick, pickWeighted, seededRandom } from "../../src/core/lib/random.ts";
import { kilobytes } from "../../src/core/lib/text.ts";
import { allowedBy } from "../../src/walk/fitting.ts";
import { addPart, type PartBranch, homesOf, missingAt, missingOf, type Served } from "../../src/walk/parts.ts";
import { rank } from "../../src/walk/rank.ts";
import { openPlaces, type Position, type Reply, walk } from "../../src/walk/walk.ts";
import { saveTables, scratchFolder } from "../support/files.ts";
import { lifelikeShop, MANY_TYPES } from "../support/lifelikeShop.ts";
import { asktree } from "../support/processes.ts";

const SHOPPERS = 100;
const TARGET = 150_000;

const [shop = "10000"] = process.argv.slice(2);
const folder = scratchFolder();
const [project, site] = [Number(shop) ? join(folder, "shop.asktree") : shop, join(folder, "site")];
if (Number(shop)) {
  asktree("import", project, ...saveTables(folder, lifelikeShop(Number(shop), 3 * Number(shop), "text", MANY_TYPES)));
  asktree("train", project);
}
const { cpu } = asktree("export", project, "--approve", "--out", site);
const sizes = new Map(readdirSync(site).map((name) => [name, gzipSync(readFileSync(join(site, name))).length]));
const weight = (names: string[]) => sum(names.map((name) => sizes.get(name) ?? 0));

function dataIn(name: string) {
  const currentScript = { src: "https://shop.example/finder.js", finder: undefined };
  runInNewContext(readFileSync(join(site, name), "utf8"), { document: { currentScript }, URL });
  return JSON.parse(JSON.stringify(currentScript.finder));
}

const whole = opened([]);
whole.load(missingOf(whole.bundle));

function opened(fetched: string[]) {
  const bundle: Served = dataIn("finder.js");
  if (bundle.parts) addPart(bundle, bundle.parts.first);
  const files = bundle.parts?.files ?? [];
  const load = (parts: number[]) => {
    for (const part of missingOf(bundle, [...new Set(parts)])) {
      addPart(bundle, dataIn(basename(files[part])));
      fetched.push(basename(files[part]));
      files[part] = "";
    }
  };
  return { bundle, load };
}

/** An answer is as likely as its share of the catalog. `replies` are those that the shopper starts with. */
function downloaded(seed: number, replies: Reply[] = []): number {
  const random = seededRandom(seed);
  for (let position; (position = walk(whole.bundle, replies)).pending[0];) {
    const { offers, pending } = position;
    const places = openPlaces(whole.bundle, position);
    const share = (place: number) => allowedBy(whole.bundle, offers, pending[0], place).length;
    replies.push([replies.length < 2 ? pickWeighted(random, places, share) : pick(random, places)]);
  }
  return downloadedAt(replies, (position) => rank(whole.bundle, position, 1));
}

/** With the companions of whichever of the `topPicks` costs most. */
function downloadedAt(replies: Reply[], topPicks: (position: Position) => number[]): number {
  const fetched = ["asktree.js", "finder.js", "asktree-results.js", "asktree-link.js"];
  const { bundle, load } = opened(fetched);
  while (missingAt(bundle, replies).length > 0) load(missingAt(bundle, replies));
  const { parts, extras, look, companions } = bundle;
  const others = topPicks(walk(whole.bundle, replies)).map((product) => {
    const bag = companions?.bags[product];
    const used = Object.entries({ parts, shop: extras?.variants, welcome: look?.openingScreen, bags: bag?.length });
    return weight([
      ...used.flatMap(([name, isUsed]) => (isUsed ? `asktree-${name}.js` : [])),
      ...missingOf(bundle, [...new Set(homesOf(bundle, bag))]).map((part) => basename(parts?.files[part] ?? "")),
    ]);
  });
  return weight(fetched) + Math.max(0, ...others);
}

/** The replies that lead to each last branch, with no "Not sure" among them. */
function waysFrom({ next = {} }: PartBranch): Reply[][] {
  const ways = Object.entries(next).flatMap(([place, to]) => waysFrom(to).map((rest) => [[Number(place)], ...rest]));
  return ways.length > 0 ? ways : [[]];
}

const anyLeft = ({ offers }: Position) => [...new Set(offers.map((offer) => whole.bundle.offers[offer].product))];
const worst = waysFrom(whole.bundle.parts?.start ?? { parts: [] }).map((replies) => downloadedAt(replies, anyLeft));

const totals = range(SHOPPERS)
  .map((seed) => downloaded(seed))
  .toSorted((a, b) => a - b);
const data = [...sizes.keys()].filter((name) => name.startsWith("finder."));
console.table({
  Products: whole.bundle.products.length,
  "Export, processor time": `${Math.round(cpu)} ms`,
  "Data files": `${data.length}, of ${kilobytes(weight(data))}`,
  "To the first question": kilobytes(weight(["asktree.js", "finder.js"])),
  "To finish: median shopper": kilobytes(totals[SHOPPERS / 2]),
  [`To finish: worst of ${worst.length} branches`]: kilobytes(Math.max(...worst)),
  [`Within ${kilobytes(TARGET)}`]: `${totals.filter((total) => total <= TARGET).length} of ${SHOPPERS} shoppers`,
  "To finish after “Not sure”": kilobytes(downloaded(0, [null])),
});
