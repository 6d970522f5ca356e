import type { Bundle } from "../../../walk/bundle.ts";
import { isFilter } from "../../../walk/fitting.ts";
import { advance, exitOf, openPlaces, type Position, type Reply, start, stepOf } from "../../../walk/walk.ts";
import type { Product, ProductStatus } from "../../shop/product.ts";
import type { BundledFinder, BundleSources } from "../../publish/toBundle.ts";
import { firstOfEach } from "../../lib/firstOfEach.ts";
import { range, sum } from "../../lib/numbers.ts";
import { ruleEffects, ruleOrigins } from "../../publish/rules/effects.ts";
import { ruledOutBy } from "../../publish/rules/ruledOut.ts";
import { sentenceWriter } from "../../publish/rules/sentence.ts";
import { FIRST_SHOWN } from "../../../walk/look.ts";
import { isOffered } from "../verdict/visitFor.ts";
import { type Ending, searchPaths } from "./searchPaths.ts";
import { type AnswerText, answerTexts } from "./answerTexts.ts";

const MOST_LISTED = 50;

/** A path to the end of the questions, and the product's place there. */
export type ProductPath = { replies: Reply[]; told: AnswerText[]; place: number };

/** Something that keeps a product from shoppers, or from some of them. */
export type Obstacle =
  | { kind: Exclude<ProductStatus, "active"> | "sold out" | "outside" | "new" }
  | { kind: "rule"; sentence: string }
  | { kind: "filter"; question: string };

export type Reach = {
  obstacles: Obstacle[];
  /** Some of the paths that end with it among the first shown, and how many were found. */
  ways: ProductPath[];
  found: number;
  /** Where there are none: the path on which it does best. */
  nearest: ProductPath | null;
  exhaustive: boolean;
};

/** The paths that lead to a product of the whole catalog or, if none does, why not. */
export function reachOf(finder: BundledFinder, product: Product): Reach {
  const { bundle, fit } = finder;
  const index = bundle.products.findIndex(({ id }) => id === product.id);
  if (index < 0) return { obstacles: offSale(finder, product), ways: [], found: 0, nearest: null, exhaustive: true };

  const { endings, losses, exhaustive } = searchPaths(bundle, index, FIRST_SHOWN);
  // "Not sure" leads to nearly everything, so the paths that use it least are listed.
  const fewest = endings.reduce((least, { position }) => Math.min(least, timesUnsure(position)), Infinity);
  const plain = endings.filter(({ position }) => timesUnsure(position) === fewest);
  const share = ({ position }: Ending) => fit.steps[stepOf(position)].share;
  const ticks = ({ position: { turns } }: Ending) => sum(turns.map(({ reply }) => reply?.length ?? 0));
  const best = plain.toSorted((a, b) => a.place - b.place || share(b) - share(a) || ticks(a) - ticks(b));
  const paths = mostUnlikeFirst(best);
  const ways = paths.slice(0, MOST_LISTED).map(({ position, place }) => ({
    replies: position.turns.map(({ reply }) => reply),
    told: answerTexts(bundle, position),
    place,
  }));
  const shown = ways.some(({ place }) => place <= FIRST_SHOWN);

  const obstacles: Obstacle[] = fit.productIds.includes(product.id) ? [] : [{ kind: "new" }];
  if (paths.length > 0) obstacles.push(...unfitFilters(bundle, paths[0].position, index));
  obstacles.push(...rulesAgainst(finder, index, shown ? [] : [...losses, ...paths.map(({ position }) => position)]));
  return shown
    ? { obstacles, ways, found: paths.length, nearest: null, exhaustive }
    : { obstacles, ways: [], found: 0, nearest: ways.at(0) ?? null, exhaustive };
}

function offSale({ storefront, curation }: BundleSources, { id, status, variants }: Product): Obstacle[] {
  const own = storefront.products.find((product) => product.id === id);
  const ruledOut = new Set(own?.variants.map(ruledOutBy));
  const sentenceOf = sentenceWriter(storefront);
  const obstacles: Obstacle[] = own ? [] : [{ kind: "outside" }];
  if (status !== "active") obstacles.push({ kind: status });
  else if (variants.every(({ inStock }) => inStock === false)) obstacles.push({ kind: "sold out" });
  for (const rule of curation.rules)
    if (ruledOut.has(rule.id)) obstacles.push({ kind: "rule", sentence: sentenceOf(rule) });
  return obstacles;
}

/** The filters on this path that only "Not sure" gets it past. */
function unfitFilters(bundle: Bundle, ending: Position, product: number): Obstacle[] {
  const told = answerTexts(bundle, ending);
  let position = start(bundle);
  return ending.turns.flatMap(({ screen, reply }, turn): Obstacle[] => {
    const before = position;
    position = advance(bundle, before, reply);
    const fits = (place: number) => isOffered(bundle, advance(bundle, before, [place]), product);
    return reply || !isFilter(bundle, screen) || openPlaces(bundle, before).some(fits)
      ? []
      : [{ kind: "filter", question: told[turn].question }];
  });
}

function rulesAgainst(finder: BundledFinder, product: number, positions: Position[]): Obstacle[] {
  const { bundle } = finder;
  const inForce = ({ rules }: Position) => rules.map((rule) => bundle.rules?.indexOf(rule)).join();
  const against = firstOfEach(positions, inForce)
    .flatMap((position) => ruleEffects(bundle, position, product))
    .filter(({ does }) => does !== "pins" && does !== "boosts");
  const origins = against.length > 0 ? ruleOrigins(finder) : [];
  const sentences = new Set(against.map(({ rule }) => origins[rule].sentence));
  return [...sentences].map((sentence) => ({ kind: "rule", sentence }));
}

function timesUnsure({ turns }: Position): number {
  return turns.filter(({ reply }) => !reply).length;
}

/**
 * One ending per path: the first for each answer to the first question, then for each pair of answers to the first
 * two, and so on. Ticks that pick the same branch count as one answer.
 */
function mostUnlikeFirst(endings: Ending[]): Ending[] {
  const longest = endings.reduce((most, { position }) => Math.max(most, position.turns.length), 0);
  const firsts = range(longest + 1).flatMap((length) => {
    const exits = ({ position: { turns } }: Ending) =>
      turns
        .slice(0, length)
        .map(({ screen, reply }) => reply && exitOf(screen, reply))
        .join();
    return firstOfEach(endings, exits);
  });
  return [...new Set(firsts)];
}
